// Looks into motions before anything is decided by them.
import type { MirrorReport } from "sugatami";
import { attempt, library, readMmdFile } from "../engine/library.ts";
import type { Outcome, Refused } from "../engine/outcome.ts";
import type { Entry } from "./entry.ts";

const inspect = (file: File): Promise<Outcome<MirrorReport>> =>
  attempt(async () => (await library).inspect(await readMmdFile(file)));

/** Why each file cannot be read, or nothing as soon as one can. */
const whyNoneReads = (motions: readonly Entry[]): Promise<Outcome<Refused[]>> =>
  attempt(async () => {
    const refused: Refused[] = [];
    for (const { path, file } of motions) {
      const { problem } = await inspect(file);
      if (!problem) {
        return [];
      }
      refused.push({ name: path, problem });
    }
    return refused;
  });

/** A dance is among the largest files of its package, beside a camera or a face. */
const mostCompared = 5;

/** The file that has the most bone keys, and whether a track could be put into it. */
const findDance = (motions: readonly Entry[]): Promise<Outcome<{ index: number; takesTrack: boolean } | undefined>> =>
  attempt(async () => {
    const largest = [...motions.entries()].sort(([, a], [, b]) => b.file.size - a.file.size).slice(0, mostCompared);
    const found: { index: number; report: MirrorReport }[] = [];
    for (const [index, { file }] of largest) {
      const { value: report } = await inspect(file);
      found.push(...(report && report.keys.bone > 0 ? [{ index, report }] : []));
    }
    const [dance] = found.sort((a, b) => b.report.keys.bone - a.report.keys.bone);
    return (
      dance && { index: dance.index, takesTrack: dance.report.kind === "motion" && dance.report.keys.camera === 0 }
    );
  });

export const motionsApi = { whyNoneReads, findDance };
