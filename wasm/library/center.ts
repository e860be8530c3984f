import type { CenterReport, CenterSettings, ImageSize } from "#core";
import { type NamedFile, Output, requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";
import { addKeypointFiles, type CenterInput, type CenterProgress } from "./keypoint-files.js";
import { type ModelInput, readModel } from "./model.js";

export interface CenterOptions {
  /** The clip's frames a second. By default from its timestamps, else 30. */
  readonly fps?: number | undefined;
  /** The image in pixels. Needed for normalised points; otherwise assumed if no file gives it. */
  readonly size?: Readonly<ImageSize> | undefined;
  /** Degrees across the image's long side. Estimated by default. */
  readonly fov?: number | undefined;
  /** The model's thigh + shin in units. By default that of `model`, else 9.4. */
  readonly legLength?: number | undefined;
  /** Gives the leg length, and whether to use グルーブ. */
  readonly model?: ModelInput | undefined;
  /** An index into `report.people`. The default, 0, is the most prominent. */
  readonly person?: number | undefined;
  /** The output frame of the first input frame. By default that of start_frame.txt, else 0. */
  readonly start?: number | undefined;
  /** Write the track alone, with neither feet nor facing. It has no effect with `into`. */
  readonly centerOnly?: boolean | undefined;
  /** A VMD motion to put the track into. With a name, a refusal of it has that name. */
  readonly into?: Uint8Array | NamedFile | undefined;
  /** How far thinning may move the track, in units: 0.03 by default. 0 keeps a key on every frame. */
  readonly tolerance?: number | undefined;
  /** Put y on グルーブ. By default, if `model` has that bone; with no model, if `into` keys it. */
  readonly groove?: boolean | undefined;
  readonly method?: CenterReport["method"] | undefined;
  /** For the triangle method: the input frame that is the origin. Found by default. */
  readonly upright?: number | undefined;
  /** For the triangle method: units a pixel. By default the model's torso over the dancer's. */
  readonly xyScale?: number | undefined;
  /** For the triangle method: 10 by default. */
  readonly zScale?: number | undefined;
  /** Called after each file that is read, and once before solving. */
  readonly onProgress?: ((progress: CenterProgress) => void) | undefined;
}

export type JointName = ReturnType<Core["jointName"]>;

/** The track at 30 frames a second. Index 0 of each array is output frame `firstFrame`. */
export interface CenterTrack {
  readonly firstFrame: number;
  readonly frameCount: number;
  /** x, y and z of each frame in model units, before thinning. */
  readonly center: Float32Array<ArrayBuffer>;
  /** Left and right for each frame: 1 where that foot is planted. */
  readonly contacts: Uint8Array<ArrayBuffer>;
  /** The nearest input frame to each frame, as `upright` counts them. */
  readonly inputFrames: Uint32Array<ArrayBuffer>;
  /** For each frame, for each of `jointNames`: x and y in pixels, and a confidence that is 0 if it was not seen. */
  readonly keypoints: Float32Array<ArrayBuffer>;
  /** Also the order of a skeleton in `report.people`. */
  readonly jointNames: readonly JointName[];
  readonly imageSize: Readonly<ImageSize>;
}

export interface CenterResult {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly report: CenterReport;
  readonly track: CenterTrack;
}

const named = (file: Uint8Array | NamedFile): NamedFile => ("bytes" in file ? file : { name: "", bytes: file });

function settingsOf(core: Core, options: CenterOptions): CenterSettings {
  const { fps, size, person, upright, xyScale, zScale, fov, legLength, start, groove, tolerance } = options;
  const { method = "solver", centerOnly = false } = options;
  if (method !== "solver" && method !== "triangle") {
    throw new TypeError(`Expected the method "solver" or "triangle", not "${method}".`);
  }
  const model = options.model && readModel(core, options.model);
  return {
    clip: { fps, size, person },
    triangle: { upright, xyScale, zScale },
    model: model && { legLength: model.legLength, hasGroove: model.hasGroove },
    ...{ method, fov, legLength, start, centerOnly, groove, tolerance },
  };
}

export function center(core: Core, input: CenterInput, options: CenterOptions): CenterResult {
  const settings = settingsOf(core, options);
  unwrap<void>({ error: core.checkCenterSettings(settings) });
  const into = options.into && named(options.into);
  const motion = into && requireBytes(into.bytes);
  try {
    const files = addKeypointFiles(core, input, options.onProgress);
    options.onProgress?.({ stage: "solving", files, share: undefined });
    const output = new Output();
    const { report, track } = unwrap(core.center(output, settings, motion, into?.name ?? ""));
    const jointNames = Array.from({ length: core.jointCount() }, (_, index) => core.jointName(index));
    const frames = { firstFrame: report.firstFrame.value, frameCount: track.inputFrames.length };
    return { bytes: output.bytes, report, track: { ...frames, ...track, jointNames, imageSize: report.imageSize } };
  } finally {
    core.dropKeypoints();
  }
}
