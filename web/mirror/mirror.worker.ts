import { type MirrorOptions, type MirrorReport, writeZip } from "sugatami";
import { filesIn, partsOf } from "../engine/bundle.ts";
import { inChunks } from "../engine/chunks.ts";
import { loadExtras } from "../engine/deferred.ts";
import { attempt, library, readMmdFile, toNotes } from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";

export interface Mirrored {
  /** A file rather than bytes, so that the browser may keep a large batch on disk. */
  readonly file: File;
  readonly report: MirrorReport;
  readonly notes: Note[];
}

const mirrorOne = (file: File, options: MirrorOptions): Promise<Outcome<Mirrored>> =>
  attempt(async () => {
    const { bytes, report } = (await library).mirror(await readMmdFile(file), options);
    const name = `${withoutExtension(file.name)}_mirror.${report.kind === "pose" ? "vpd" : "vmd"}`;
    return {
      file: new File([bytes], name, { type: "application/octet-stream" }),
      report,
      notes: await toNotes(report.warnings),
    };
  });

export const mirror = (files: File[], options: MirrorOptions): Promise<Outcome<Outcome<Mirrored>[]>> =>
  attempt(() => Promise.all(files.map((file) => mirrorOne(file, options))));

export const zip = (entries: Entry[], name: string): Promise<Outcome<File>> =>
  attempt(async () => {
    await loadExtras();
    const bundles = inChunks(entries).map((chunk) => ({
      blob: new Blob(chunk.map(({ file }) => file)),
      parts: partsOf(chunk),
    }));
    return new File([writeZip(filesIn(bundles))], name, { type: "application/zip" });
  });
