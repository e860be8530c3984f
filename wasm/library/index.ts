import createCore, { type MirrorReport, type Model } from "#core";
import { readCoreBinary } from "#core-binary";
import { requireBytes } from "./bytes.js";
import type { Editor } from "./editor.js";
import { Engine, unwrap } from "./engine.js";
import { type MirrorOptions, type MirrorResult, mirror } from "./mirror.js";
import { fits, type ModelInput, readModel } from "./model.js";
import { type MotionKeys, modernize, writeMotion } from "./motion.js";
import type { Tracer } from "./tracer.js";

export type { KeyCounts, MirrorReport, Model, Refusal, Swap, Warning } from "#core";
export type {
  Candidate,
  Figure,
  ImageSize,
  SolverReport,
  TraceReport,
  TraceReport as CenterReport,
  TriangleReport,
  UnreliableSpan,
} from "#core/capture";
export { describeBasis, describeReason } from "../wording/center.js";
export { describeRefusal, describeWarning, type Language, languages } from "../wording/index.js";
export type { NamedFile } from "./bytes.js";
export type { Clip, JointName, ReadOptions } from "./clip.js";
export type { EditOptions, Editor, EditReport, EditResult, PairResult } from "./editor.js";
export { SugatamiError } from "./error.js";
export type { CenterInput, CenterProgress } from "./keypoint-files.js";
export { type BodyPart, bodyParts, type MirrorOptions, type MirrorResult } from "./mirror.js";
export type { ModelInput } from "./model.js";
export type { BoneKey, MorphKey, MotionKeys } from "./motion.js";
export type { TraceResult, TraceResult as CenterResult, TraceTrack, TraceTrack as CenterTrack } from "./trace.js";
export type { CenterOptions, ContactEdit, TraceOptions } from "./trace-options.js";
export type { Tracer } from "./tracer.js";
export { type CodePage, codePages, type ZipOptions } from "./zip/code-pages.js";
export { listZip, type ZipEntry } from "./zip/list.js";
export { readZipEntry } from "./zip/unpack.js";
export { walkZip, type ZippedFile } from "./zip/walk.js";
export { writeZip } from "./zip/write.js";

export type FileKind = MirrorReport["kind"];

/** Every method is synchronous, leaves its input as it was, and throws a `SugatamiError` if it refuses it. */
export interface Sugatami extends Omit<Mirrorer, "mirror">, Editor, Tracer {}

export interface Mirrorer {
  /** Mirrors a VMD motion or a VPD pose. */
  mirror(file: Uint8Array, options?: MirrorOptions): MirrorResult;
  /** The report that mirroring would give, for any motion or pose that can be read. */
  inspect(file: Uint8Array): MirrorReport;
  /** Reads a PMX or PMD once for many calls. The result is plain data. */
  readModel(file: Uint8Array): Model;
  /** Whether a model has the bones that a motion or pose is for. A stage or a prop does not fit a dance. */
  fits(model: ModelInput, file: Uint8Array): boolean;
  /** The same keys in today's form of VMD, for readers that take no old header, early end or tail. */
  modernize(file: Uint8Array): Uint8Array<ArrayBuffer>;
  /** A VMD of these keys. */
  writeMotion(keys: MotionKeys): Uint8Array<ArrayBuffer>;
  /** What a file is. Its first 64 bytes are enough. */
  identify(head: Uint8Array): FileKind;
  /** Refuses a motion, pose or model by its size alone, so that a file past the limit need not be read. */
  checkSize(bytes: number): void;
}

/** Only the small module, which mirrors and reads models. */
export async function loadMirror(): Promise<Mirrorer> {
  const engine = new Engine(createCore, await readCoreBinary(new URL("../core/sugatami.wasm", import.meta.url)));
  return {
    mirror: (file, options = {}) => engine.run((core) => mirror(core, file, options)),
    inspect: (file) => engine.run((core) => unwrap(core.inspect(requireBytes(file)))),
    readModel: (file) => engine.run((core) => readModel(core, file)),
    fits: (model, file) => engine.run((core) => fits(core, model, file)),
    modernize: (file) => engine.run((core) => modernize(core, file)),
    writeMotion: (keys) => engine.run((core) => writeMotion(core, keys)),
    identify: (head) => engine.run((core) => core.identify(requireBytes(head))),
    checkSize: (bytes) => engine.run((core) => unwrap<void>({ error: core.checkSize(bytes) })),
  };
}

/** Only what tracing needs. */
export const loadTracer = (): Promise<Tracer> => tracerWith(loadMirror());

async function tracerWith(mirrorer: Promise<Mirrorer>): Promise<Tracer> {
  const [{ createTracer }, files] = await Promise.all([import("./tracer.js"), mirrorer]);
  return createTracer(files);
}

/** Only what passages, pairs and saved frames need. It builds on the small module, which may be loading already. */
export async function loadEditor(mirrorer: Promise<Mirrorer> = loadMirror()): Promise<Editor> {
  const [{ createEditor }, files] = await Promise.all([import("./editor.js"), mirrorer]);
  return createEditor(files);
}

export async function load(): Promise<Sugatami> {
  const mirrorer = loadMirror();
  const parts = await Promise.all([mirrorer, loadEditor(mirrorer), tracerWith(mirrorer)]);
  return Object.assign({}, ...parts);
}
