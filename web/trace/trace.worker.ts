import type { CenterOptions, CenterReport, CenterTrack } from "sugatami";
import { type Bundle, filesIn } from "../engine/bundle.ts";
import {
  attempt,
  checkReadable,
  inEachLanguage,
  library,
  loadWording,
  readMmdFile,
  toNotes,
} from "../engine/library.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import type { Words } from "../i18n/index.ts";
import type { Entry } from "../intake/entry.ts";

export interface Request extends Omit<CenterOptions, "into" | "onProgress"> {
  readonly into?: File | undefined;
}

export interface Traced {
  readonly motion: Blob;
  /** Of the whole motion, which may outlast a track that was put into it. */
  readonly lastFrame: number;
  readonly report: CenterReport;
  readonly track: CenterTrack;
  readonly notes: Note[];
  readonly unreliable: { first: number; last: number; words: Words }[];
  /** Where each of the report's figures came from. */
  readonly bases: Record<"imageSize" | "legLength" | "fov", Words>;
}

/** Joins one run of `inChunks`. */
export const bundle = (entries: Entry[]): Promise<Outcome<Bundle>> =>
  attempt(async () => {
    const only = entries.length === 1 ? entries[0] : undefined;
    if (only) {
      checkReadable(only.file, only.path);
    }
    const blob = only?.file ?? new Blob(await Promise.all(entries.map(({ file }) => file.arrayBuffer())));
    return { blob, parts: entries.map(({ path, file }) => ({ name: path, size: file.size })) };
  });

/** `onProgress` hears the share read, and then undefined while the solver runs. */
export const center = (
  bundles: Bundle[],
  { into, ...options }: Request,
  onProgress?: (share: number | undefined) => void,
): Promise<Outcome<Traced>> =>
  attempt(async () => {
    const { describeBasis, describeReason } = await loadWording();
    let told: number | undefined;
    const sugatami = await library;
    const { bytes, report, track } = sugatami.center(filesIn(bundles), {
      ...options,
      into: into && { name: into.name, bytes: await readMmdFile(into) },
      onProgress: ({ share }) => {
        const rounded = share && Math.round(share * 100) / 100;
        if (rounded !== told) {
          told = rounded;
          onProgress?.(rounded);
        }
      },
    });
    const basis = (of: CenterReport["imageSizeBasis"]): Words =>
      inEachLanguage((language) => describeBasis(of, language));
    return {
      motion: new Blob([bytes]),
      lastFrame: into ? sugatami.inspect(bytes).lastFrame : report.lastFrame,
      report,
      track,
      notes: await toNotes(report.warnings),
      unreliable: report.unreliable.map(({ first, last, reason }) => ({
        first,
        last,
        words: inEachLanguage((language) => describeReason(reason, language)),
      })),
      bases: {
        imageSize: basis(report.imageSizeBasis),
        legLength: basis(report.legLength.basis),
        fov: basis(report.solver?.fov.basis ?? "assumed"),
      },
    };
  });

export const traceApi = { bundle, center };
export type TraceApi = typeof traceApi;
