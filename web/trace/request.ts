import type { CenterOptions, Refusal } from "sugatami";
import type { Problem } from "../engine/outcome.ts";

/** How much of the dancer is written. */
export type Scope = "body" | "feet" | "center";
export type Side = "left" | "right";

/** It is kept in the video's terms, so that it stays on its step when the video is trimmed, slowed or flipped. */
export interface ContactEdit {
  /** As filmed. */
  readonly side: Side;
  /** Seconds of the video. */
  readonly from: number;
  readonly to: number;
  readonly planted: boolean;
}

export interface Request
  extends Omit<CenterOptions, "into" | "onProgress" | "centerOnly" | "steps" | "contacts" | "camera"> {
  readonly scope?: Scope | undefined;
  readonly into?: File | undefined;
  readonly contacts?: readonly ContactEdit[] | undefined;
}

export const opposite = (side: Side): Side => (side === "left" ? "right" : "left");

/** What the solver's result depends on. The rest only changes how it is written. */
export const solveKey = ({ fps, size, person, fov, speed, method }: Request): string =>
  JSON.stringify([fps, size, person, fov, speed, method]);

const settingsByCode: Partial<Record<Refusal["code"], keyof Request>> = {
  bad_frame_rate: "fps",
  clip_too_long: "fps",
  bad_speed: "speed",
  image_size_needed: "size",
  bad_image_size: "size",
  image_size_too_small: "size",
  bad_fov: "fov",
  bad_leg_length: "legLength",
  bad_start: "start",
  bad_tolerance: "tolerance",
  bad_upright: "upright",
  bad_scale: "xyScale",
};

/** The setting that would cure a refusal, if one would. */
export function settingAtFault({ code, file }: Problem, { into }: Request): keyof Request | undefined {
  return into && file === into.name ? "into" : code && settingsByCode[code];
}
