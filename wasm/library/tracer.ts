// The second wasm module and all that only it needs, so that a page can load them with its first trace.

import type { Model } from "#core";
import createCapture, { type TraceSettings } from "#core/capture";
import { readCoreBinary } from "#core-binary";
import { type Clip, isClip, type ReadOptions, readKeypoints } from "./clip.js";
import { type Core, Engine, unwrap } from "./engine.js";
import type { CenterInput } from "./keypoint-files.js";
import { type TraceResult, trace } from "./trace.js";
import { type CenterOptions, centerSettings, type TraceOptions, traceSettings } from "./trace-options.js";

export interface Tracer {
  /** Reads the keypoint files of one clip, for many calls. There is nothing to free. */
  readKeypoints(files: CenterInput, options?: ReadOptions): Clip;
  /** Traces the whole body. */
  trace(clip: Clip | CenterInput, options?: TraceOptions): TraceResult;
  /** Writes the centre and the feet of the same solution, or puts its track into a dance. */
  center(clip: Clip | CenterInput, options?: CenterOptions): TraceResult;
}

/** What the small module does for this one. */
interface FileReaders extends Pick<Core, "identify"> {
  readModel(file: Uint8Array): Model;
}

export async function createTracer({ identify, readModel }: FileReaders): Promise<Tracer> {
  const engine = new Engine(createCapture, await readCoreBinary(new URL("../core/capture.wasm", import.meta.url)));
  const rigOf = ({ model }: TraceOptions) => model && ("rig" in model ? model : readModel(model)).rig;
  const read: Tracer["readKeypoints"] = (input, options = {}) =>
    engine.run((core) => readKeypoints(core, identify, input, options));

  function run(input: Clip | CenterInput, settings: TraceSettings, options: TraceOptions): TraceResult {
    engine.run((core) => unwrap<void>({ error: core.checkSettings(settings) }));
    const clip = isClip(input) ? input : read(input, options);
    return engine.run((core) => trace(core, clip, settings, options));
  }
  return {
    readKeypoints: read,
    trace: (input, options = {}) => run(input, traceSettings(options, rigOf(options)), options),
    center: (input, options = {}) => run(input, centerSettings(options, rigOf(options)), options),
  };
}
