import { type MirrorOptions, type MirrorReport, type NamedFile, writeZip } from "sugatami";
import { attempt, library, readMmdFile, readNow, toNotes } from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";

export interface Mirrored {
  /** A file rather than bytes, so that the browser may keep a large batch on disk. */
  readonly file: File;
  readonly report: MirrorReport;
  readonly notes: Note[];
}

export const mirror = (file: File, options: MirrorOptions): Promise<Outcome<Mirrored>> =>
  attempt(async () => {
    const { bytes, report } = (await library).mirror(await readMmdFile(file), options);
    const name = `${withoutExtension(file.name)}_mirror.${report.kind === "pose" ? "vpd" : "vmd"}`;
    return {
      file: new File([bytes], name, { type: "application/octet-stream" }),
      report,
      notes: await toNotes(report.warnings),
    };
  });

export const zip = (entries: Entry[], name: string): Promise<Outcome<File>> =>
  attempt(async () => {
    function* files(): Generator<NamedFile> {
      for (const { path, file } of entries) {
        yield { name: path, bytes: new Uint8Array(readNow(file)) };
      }
    }
    return new File([writeZip(files())], name, { type: "application/zip" });
  });
