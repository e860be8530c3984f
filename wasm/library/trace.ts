import type { ImageSize, TraceReport, TraceSettings } from "#core/capture";
import { type NamedFile, Output, requireBytes } from "./bytes.js";
import { type CaptureCore, type Clip, contentsOf, type JointName } from "./clip.js";
import { unwrap } from "./engine.js";
import type { TraceOptions } from "./trace-options.js";

/** The track at 30 frames a second. Index 0 of each array is output frame `firstFrame`. */
export interface TraceTrack {
  readonly firstFrame: number;
  readonly frameCount: number;
  /** x, y and z of the hips in each frame in model units, before keys are reduced. */
  readonly center: Float32Array<ArrayBuffer>;
  /** Left and right for each frame: 1 where that foot is planted. */
  readonly contacts: Uint8Array<ArrayBuffer>;
  /** The nearest input frame to each frame, as `upright` counts them. */
  readonly inputFrames: Uint32Array<ArrayBuffer>;
  /** For each frame, for each of `jointNames`: x and y in pixels, and a confidence that is 0 if it was not seen. */
  readonly keypoints: Float32Array<ArrayBuffer>;
  /** Not one a frame: the output frames on which a written bone has a key, in order. */
  readonly keyFrames: Uint32Array<ArrayBuffer>;
  /** Also the order of a skeleton in `report.people`. */
  readonly jointNames: readonly JointName[];
  readonly imageSize: Readonly<ImageSize>;
}

export interface TraceResult {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly report: TraceReport;
  readonly track: TraceTrack;
  /** A camera VMD, if it was asked for. The triangle method has none. */
  readonly camera?: Uint8Array<ArrayBuffer>;
}

/** Enough to go back and forth among a few people or lenses. */
const mostSolutions = 4;

const named = (file: Uint8Array | NamedFile): NamedFile => ("bytes" in file ? file : { name: "", bytes: file });

function remember(solutions: Map<string, Uint8Array>, key: string, packed: Uint8Array): void {
  solutions.delete(key);
  solutions.set(key, packed);
  for (const stale of [...solutions.keys()].slice(0, -mostSolutions)) {
    solutions.delete(stale);
  }
}

export function trace(core: CaptureCore, clip: Clip, settings: TraceSettings, options: TraceOptions): TraceResult {
  const { files, recording, solutions } = contentsOf(clip);
  const { fps, size, person = 0 } = settings.clip;
  const key = [fps, size?.width, size?.height, person, settings.speed, settings.fov].join();
  const onProgress = (share?: number) => options.onProgress?.({ stage: "solving", files, share });
  const solution = { packed: solutions.get(key), onProgress };
  const into = options.into && named(options.into);
  const motion = into && requireBytes(into.bytes);
  const output = new Output();
  onProgress();
  const { report, track, camera } = unwrap(core.trace(recording, solution, output, settings, motion, into?.name ?? ""));
  if (solution.packed) {
    remember(solutions, key, solution.packed);
  }
  const frames = { firstFrame: report.firstFrame.value, frameCount: track.inputFrames.length };
  return {
    bytes: output.bytes,
    report,
    track: { ...frames, ...track, jointNames: clip.jointNames, imageSize: report.imageSize },
    ...(camera.length > 0 && { camera: camera as Uint8Array<ArrayBuffer> }),
  };
}
