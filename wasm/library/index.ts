import type { MirrorReport, Model } from "#core";
import { readCoreBinary } from "#core-binary";
import { requireBytes } from "./bytes.js";
import { type CenterOptions, type CenterResult, center } from "./center.js";
import { Engine, unwrap } from "./engine.js";
import type { CenterInput } from "./keypoint-files.js";
import { type MirrorOptions, type MirrorResult, mirror } from "./mirror.js";
import { fits, type ModelInput, readModel } from "./model.js";

export type {
  Candidate,
  CenterReport,
  Figure,
  ImageSize,
  KeyCounts,
  MirrorReport,
  Model,
  Refusal,
  SolverReport,
  Swap,
  TriangleReport,
  UnreliableSpan,
  Warning,
} from "#core";
export { describeBasis, describeReason } from "../wording/center.js";
export { describeRefusal, describeWarning, type Language, languages } from "../wording/index.js";
export type { NamedFile } from "./bytes.js";
export type { CenterOptions, CenterResult, CenterTrack, JointName } from "./center.js";
export { SugatamiError } from "./error.js";
export type { CenterInput, CenterProgress } from "./keypoint-files.js";
export type { MirrorOptions, MirrorResult } from "./mirror.js";
export type { ModelInput } from "./model.js";
export { type CodePage, codePages, type ZipOptions } from "./zip/code-pages.js";
export { listZip, type ZipEntry } from "./zip/list.js";
export { readZipEntry } from "./zip/unpack.js";
export { walkZip, type ZippedFile } from "./zip/walk.js";
export { writeZip } from "./zip/write.js";

export type FileKind = MirrorReport["kind"];

/** Every method is synchronous, leaves its input as it was, and throws a `SugatamiError` if it refuses it. */
export interface Sugatami {
  /** Mirrors a VMD motion or a VPD pose. */
  mirror(file: Uint8Array, options?: MirrorOptions): MirrorResult;
  /** Computes a centre track from the keypoint files of one clip. */
  center(files: CenterInput, options?: CenterOptions): CenterResult;
  /** The report that mirroring would give, for any motion or pose that can be read. */
  inspect(file: Uint8Array): MirrorReport;
  /** Reads a PMX or PMD once for many calls. The result is plain data. */
  readModel(file: Uint8Array): Model;
  /** Whether a model has the bones that a motion or pose is for. A stage or a prop does not fit a dance. */
  fits(model: ModelInput, file: Uint8Array): boolean;
  /** What a file is. Its first 64 bytes are enough. */
  identify(head: Uint8Array): FileKind;
  /** Refuses a motion, pose or model by its size alone, so that a file past the limit need not be read. */
  checkSize(bytes: number): void;
}

export async function load(): Promise<Sugatami> {
  const engine = new Engine(await readCoreBinary());
  return {
    mirror: (file, options = {}) => engine.run((core) => mirror(core, file, options)),
    center: (files, options = {}) => engine.run((core) => center(core, files, options)),
    inspect: (file) => engine.run((core) => unwrap(core.inspect(requireBytes(file)))),
    readModel: (file) => engine.run((core) => readModel(core, file)),
    fits: (model, file) => engine.run((core) => fits(core, model, file)),
    identify: (head) => engine.run((core) => core.identify(requireBytes(head))),
    checkSize: (bytes) => engine.run((core) => unwrap<void>({ error: core.checkSize(bytes) })),
  };
}
