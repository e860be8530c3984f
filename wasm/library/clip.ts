// The keypoints of one clip, read once for any number of traces.
import type { ClipFacts, MainModule } from "#core/capture";
import { type Core, unwrap } from "./engine.js";
import { addKeypointFiles, type CenterInput, type CenterProgress } from "./keypoint-files.js";
import type { ZipOptions } from "./zip/code-pages.js";

export type CaptureCore = MainModule;
export type JointName = ReturnType<CaptureCore["jointName"]>;

/** What the files say. A skeleton in `people` is in pixels, or in fractions of the image if the clip `needsSize`. */
export interface Clip extends Readonly<ClipFacts> {
  readonly jointNames: readonly JointName[];
}

export interface ReadOptions extends ZipOptions {
  /** Called after each file that is read; and by `trace` and `center`, before solving and as it goes. */
  readonly onProgress?: ((progress: CenterProgress) => void) | undefined;
}

/** What the core has packed for a clip. It is let go with the clip. */
interface Contents {
  readonly files: number;
  readonly recording: Uint8Array;
  /** By the settings that they were solved with, the last used last. */
  readonly solutions: Map<string, Uint8Array>;
}

const contents = new WeakMap<object, Contents>();

export const isClip = (input: Clip | CenterInput): input is Clip => "jointNames" in input;

export function contentsOf(clip: Clip): Contents {
  const found = contents.get(clip);
  if (!found) {
    throw new TypeError("Expected the very clip that readKeypoints gave, not a copy of it.");
  }
  return found;
}

export function readKeypoints(
  core: CaptureCore,
  identify: Core["identify"],
  input: CenterInput,
  options: ReadOptions,
): Clip {
  try {
    const files = addKeypointFiles({ identify, addKeypoints: core.addKeypoints }, input, options.onProgress, options);
    const { facts, recording } = unwrap(core.takeKeypoints());
    const clip = {
      ...facts,
      jointNames: Array.from({ length: core.jointCount() }, (_, index) => core.jointName(index)),
    };
    contents.set(clip, { files, recording, solutions: new Map() });
    return clip;
  } finally {
    core.dropKeypoints();
  }
}
