import { type EditOptions, type Editor, type EditReport, loadEditor } from "sugatami";
import type { Bundle } from "../engine/bundle.ts";
import { attempt, library, readMmdFile, toNotes } from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";

export interface Request extends EditOptions {
  /** Makes a pair of each dance. */
  readonly spacing?: number | undefined;
}

/** Its bytes are a part of the blob, which the browser may keep on disk. */
export interface ResultFile {
  readonly path: string;
  readonly blob: Blob;
  readonly start: number;
  readonly end: number;
}

export interface Mirrored {
  /** One; or for a pair, the left and the right. */
  readonly files: readonly ResultFile[];
  readonly report: EditReport;
  readonly notes: Note[];
}

export interface MirroredChunk {
  /** One for each entry. */
  readonly outcomes: Outcome<Mirrored>[];
  readonly bundle: Bundle;
}

let editor: Promise<Editor> | undefined;

function edit(): Promise<Editor> {
  editor ??= loadEditor(library);
  return editor;
}

/** The results, by the ending that each one's name gets. */
async function make(
  file: Uint8Array,
  { spacing, ...options }: Request,
): Promise<{ results: Record<string, Uint8Array<ArrayBuffer>>; report: EditReport }> {
  const mirrorer = await library;
  // A face or a camera that comes with the dance has no pair, but the second dancer can use its mirror.
  if (spacing !== undefined && mirrorer.identify(file) === "motion" && mirrorer.inspect(file).keys.bone > 0) {
    const { left, right, report } = (await edit()).pair(file, spacing, options);
    return { results: { L: left, R: right }, report };
  }
  const isWhole = options.from === undefined && !options.parts?.length;
  const { bytes, report } = (isWhole ? mirrorer : await edit()).mirror(file, options);
  return { results: { mirror: bytes }, report };
}

const mirrorOne = ({ path, file }: Entry, request: Request) =>
  attempt(async () => {
    const { results, report } = await make(await readMmdFile(file), request);
    const extension = report.kind === "pose" ? "vpd" : "vmd";
    const files = Object.entries(results).map(([ending, bytes]) => ({
      path: `${withoutExtension(path)}_${ending}.${extension}`,
      bytes,
    }));
    return { files, report, notes: await toNotes(report.warnings) };
  });

/** Mirrors one run of `inChunks`. */
const mirror = (entries: Entry[], request: Request): Promise<Outcome<MirroredChunk>> =>
  attempt(async () => {
    const made = await Promise.all(entries.map((entry) => mirrorOne(entry, request)));
    const results = made.flatMap(({ value }) => value?.files ?? []);
    const blob = new Blob(results.map(({ bytes }) => bytes));
    let end = 0;
    const place = ({ path, bytes }: (typeof results)[number]): ResultFile => {
      end += bytes.length;
      return { path, blob, start: end - bytes.length, end };
    };
    return {
      outcomes: made.map(({ value, problem }) =>
        problem ? { problem } : { value: { ...value, files: value.files.map(place) } },
      ),
      bundle: { blob, parts: results.map(({ path, bytes }) => ({ name: path, size: bytes.length })) },
    };
  });

const poseAt = (file: File, frame: number): Promise<Outcome<File>> =>
  attempt(async () => {
    const pose = (await edit()).poseAt(await readMmdFile(file), frame);
    return new File([pose], `${withoutExtension(file.name)}_${frame}.vpd`);
  });

export const mirrorApi = { mirror, poseAt };
export type MirrorApi = typeof mirrorApi;
