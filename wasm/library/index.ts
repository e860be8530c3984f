import type { Editor } from "./editor.js";
import { loadMirror, type Mirrorer } from "./mirrorer.js";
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
export { type FileKind, loadMirror, type Mirrorer } from "./mirrorer.js";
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

/** Every method is synchronous, leaves its input as it was, and throws a `SugatamiError` if it refuses it. */
export interface Sugatami extends Omit<Mirrorer, "mirror">, Editor, Tracer {}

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
