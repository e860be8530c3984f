import type { MirrorOptions, MirrorReport } from "sugatami";
import type { Bundle } from "../engine/bundle.ts";
import { attempt, library, readMmdFile, toNotes } from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";

export interface Mirrored {
  readonly path: string;
  /** The result's bytes are a part of this blob, which the browser may keep on disk. */
  readonly blob: Blob;
  readonly start: number;
  readonly end: number;
  readonly report: MirrorReport;
  readonly notes: Note[];
}

export interface MirroredChunk {
  /** One for each entry. */
  readonly outcomes: Outcome<Mirrored>[];
  readonly bundle: Bundle;
}

const mirrorOne = ({ path, file }: Entry, options: MirrorOptions) =>
  attempt(async () => {
    const { bytes, report } = (await library).mirror(await readMmdFile(file), options);
    const extension = report.kind === "pose" ? "vpd" : "vmd";
    return {
      path: `${withoutExtension(path)}_mirror.${extension}`,
      bytes,
      report,
      notes: await toNotes(report.warnings),
    };
  });

/** Mirrors one run of `inChunks`. */
export const mirror = (entries: Entry[], options: MirrorOptions): Promise<Outcome<MirroredChunk>> =>
  attempt(async () => {
    const made = await Promise.all(entries.map((entry) => mirrorOne(entry, options)));
    const results = made.flatMap(({ value }) => value ?? []);
    const blob = new Blob(results.map(({ bytes }) => bytes));
    let end = 0;
    const outcomes = made.map(({ value, problem }): Outcome<Mirrored> => {
      if (problem) {
        return { problem };
      }
      const { bytes, ...facts } = value;
      end += bytes.length;
      return { value: { ...facts, blob, start: end - bytes.length, end } };
    });
    return {
      outcomes,
      bundle: { blob, parts: results.map(({ path, bytes }) => ({ name: path, size: bytes.length })) },
    };
  });

export const mirrorApi = { mirror };
export type MirrorApi = typeof mirrorApi;
