import type { ImageSize, TraceReport, TraceSettings } from "#core/capture";
import type { NamedFile } from "./bytes.js";
import type { ReadOptions } from "./clip.js";
import type { ModelInput } from "./model.js";

/** Plants or frees a foot, whatever the solver found. */
export interface ContactEdit {
  /** As in the result, which may be flipped. */
  readonly side: "left" | "right";
  /** Frames from the track's first, both included. */
  readonly first: number;
  readonly last: number;
  readonly planted: boolean;
}

/** On a clip that has been solved, only a change of `fps`, `size`, `speed`, `fov` or `person` solves it again. */
export interface TraceOptions extends ReadOptions {
  /** The video's frames a second. By default from its timestamps, else 30. */
  readonly fps?: number | undefined;
  /** The image in pixels. Needed for normalised points; otherwise assumed if no file gives it. */
  readonly size?: Readonly<ImageSize> | undefined;
  /** Of the video over the dance: 0.5 for a practice video at half speed. */
  readonly speed?: number | undefined;
  /** Degrees across the image's long side. Estimated by default. */
  readonly fov?: number | undefined;
  /** An index into `people`. The default, 0, is the most prominent. */
  readonly person?: number | undefined;
  /** The video is a mirror image of the dance. */
  readonly flipped?: boolean | undefined;
  /** A later one overrides an earlier. */
  readonly contacts?: readonly ContactEdit[] | undefined;
  /** Write for this model's own bones and build. By default, for any standard model. */
  readonly model?: ModelInput | undefined;
  /** The model's thigh + shin in units. By default that of `model`, else 9.4. */
  readonly legLength?: number | undefined;
  /** The output frame of the first input frame. By default that of start_frame.txt, else 0. */
  readonly start?: number | undefined;
  /** Without `start`, begin at the frame of the first timestamp. */
  readonly keepTime?: boolean | undefined;
  readonly keys?: TraceSettings["keys"] | undefined;
  /** Put y on グルーブ. By default, if `model` has that bone; with no model, if `into` keys it. */
  readonly groove?: boolean | undefined;
  /** A VMD motion to put the result into. With a name, a refusal of it has that name. */
  readonly into?: Uint8Array | NamedFile | undefined;
  /** Give the solved camera too. */
  readonly camera?: boolean | undefined;
}

export interface CenterOptions extends TraceOptions {
  /** Write the track alone, with neither feet nor facing. It has no effect with `into`. */
  readonly centerOnly?: boolean | undefined;
  /** With `into`, the solved steps replace the motion's own. */
  readonly steps?: boolean | undefined;
  /** How far key reduction may move the track, in units: 0.03 by default. It comes before `keys`. */
  readonly tolerance?: number | undefined;
  readonly method?: TraceReport["method"] | undefined;
  /** For the triangle method: the input frame that is the origin. Found by default. */
  readonly upright?: number | undefined;
  /** For the triangle method: units a pixel. By default the model's torso over the dancer's. */
  readonly xyScale?: number | undefined;
  /** For the triangle method: 10 by default. */
  readonly zScale?: number | undefined;
}

/** The core would take a name that it does not know for the first of its kind. */
function oneOf<const Name extends string>(what: string, given: Name, names: readonly Name[]): Name {
  if (!names.includes(given)) {
    throw new TypeError(`Expected the ${what} ${names.map((name) => `"${name}"`).join(" or ")}, not "${given}".`);
  }
  return given;
}

export function traceSettings(options: TraceOptions, model: TraceSettings["model"]): TraceSettings {
  const { fps, size, person, fov, legLength, start, groove } = options;
  const { speed = 1, flipped = false, keepTime = false, camera = false, keys = "normal", contacts = [] } = options;
  return {
    ...{
      scope: "whole_body",
      method: "solver",
      triangle: { upright: undefined, xyScale: undefined, zScale: undefined },
      steps: false,
      tolerance: undefined,
    },
    ...{ clip: { fps, size, person }, speed, fov, flipped, model, legLength, start, keepTime, groove, camera },
    keys: oneOf("keys", keys, ["all", "normal", "few"]),
    contacts: contacts.map((edit) => ({ ...edit, side: oneOf("side", edit.side, ["left", "right"]) })),
  };
}

export function centerSettings(options: CenterOptions, model: TraceSettings["model"]): TraceSettings {
  const { method = "solver", centerOnly, into, steps = false, tolerance, upright, xyScale, zScale } = options;
  return {
    ...traceSettings(options, model),
    ...{ steps, tolerance, triangle: { upright, xyScale, zScale } },
    scope: centerOnly && !into ? "center_only" : "center_and_feet",
    method: oneOf("method", method, ["solver", "triangle"]),
  };
}
