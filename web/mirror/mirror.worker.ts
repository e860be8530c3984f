import type { MirrorOptions, MirrorReport } from "sugatami";
import { attempt, library, readMmdFile, toNote } from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import { withoutExtension } from "../intake/entry.ts";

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
      notes: report.warnings.map(toNote),
    };
  });
