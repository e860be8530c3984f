// Holds one clip, and with it the solver's results, for as long as its job lasts.
import { expose } from "comlink";
import {
  type CenterOptions,
  type CenterReport,
  type CenterTrack,
  type Clip,
  describeBasis,
  describeReason,
  loadTracer,
} from "sugatami";
import { attempt, checkReadable, inEachLanguage, toNotes } from "../engine/attempt.ts";
import { type Bundle, filesIn } from "../engine/bundle.ts";
import type { Note, Outcome } from "../engine/outcome.ts";
import type { Words } from "../i18n/index.ts";
import type { Entry } from "../intake/entry.ts";
import { frameAt, type Timing } from "../playback/timing.ts";
import { opposite, type Request, type Scope } from "./request.ts";

export type ClipFacts = Pick<Clip, "format" | "has3d">;

export interface Traced {
  readonly scope: Scope;
  readonly motion: Blob;
  /** The solved camera as a camera motion. */
  readonly camera: Blob | undefined;
  readonly report: CenterReport;
  readonly track: CenterTrack;
  readonly timing: Timing;
  readonly flipped: boolean;
  readonly notes: Note[];
  readonly unreliable: { first: number; last: number; words: Words }[];
  /** Where each of the report's figures came from. */
  readonly bases: Record<"imageSize" | "legLength" | "fov", Words>;
}

type OnProgress = (share: number | undefined) => void;

const tracer = loadTracer();
let clip: Clip | undefined;

/** Each report is a message to the page, so only whole percents are passed on. */
function inPercents(onProgress: OnProgress | undefined): CenterOptions["onProgress"] {
  let told: number | undefined;
  return ({ share }) => {
    const rounded = share && Math.round(share * 100) / 100;
    if (rounded !== told) {
      told = rounded;
      onProgress?.(rounded);
    }
  };
}

async function clipOf(bundles: Bundle[], onProgress?: OnProgress): Promise<Clip> {
  clip ??= (await tracer).readKeypoints(filesIn(bundles), { onProgress: inPercents(onProgress) });
  return clip;
}

/** Joins one run of `inChunks`. */
const bundle = (entries: Entry[]): Promise<Outcome<Bundle>> =>
  attempt(async () => {
    const only = entries.length === 1 ? entries[0] : undefined;
    if (only) {
      checkReadable(only.file, only.path);
    }
    const blob = only?.file ?? new Blob(await Promise.all(entries.map(({ file }) => file.arrayBuffer())));
    return { blob, parts: entries.map(({ path, file }) => ({ name: path, size: file.size })) };
  });

const read = (bundles: Bundle[], onProgress: OnProgress): Promise<Outcome<ClipFacts>> =>
  attempt(async () => {
    const { format, has3d } = await clipOf(bundles, onProgress);
    return { format, has3d };
  });

/** A dance keeps its own body and steps unless more is asked for. Only Sugatami's keypoints are sure to show a whole body. */
function scopeOf({ scope, into, method }: Request, { format }: Clip): Scope {
  if (method === "triangle") {
    return "center";
  }
  return scope ?? (into ? "center" : format === "sugatami" ? "body" : "feet");
}

const trace = (bundles: Bundle[], request: Request, onProgress?: OnProgress): Promise<Outcome<Traced>> =>
  attempt(async () => {
    const { scope: _, into, contacts = [], ...settings } = request;
    const source = await clipOf(bundles);
    const scope = scopeOf(request, source);
    const { flipped = false, speed = 1 } = settings;
    const fromZero: Timing = { origin: source.firstTimestamp ?? 0, speed, firstFrame: 0 };
    if (into) {
      checkReadable(into, into.name);
    }
    const options = {
      ...settings,
      camera: settings.method !== "triangle",
      contacts: contacts
        .map(({ side, from, to, planted }) => ({
          side: flipped ? opposite(side) : side,
          first: Math.max(0, Math.round(frameAt(fromZero, from))),
          last: Math.round(frameAt(fromZero, to)),
          planted,
        }))
        .filter(({ first, last }) => first <= last),
      into: into && { name: into.name, bytes: new Uint8Array(await into.arrayBuffer()) },
      onProgress: inPercents(onProgress),
    };
    const { bytes, camera, report, track } =
      scope === "body"
        ? (await tracer).trace(source, options)
        : (await tracer).center(source, {
            ...options,
            centerOnly: scope === "center",
            steps: into && scope === "feet",
          });
    const basis = (of: CenterReport["imageSizeBasis"]): Words =>
      inEachLanguage((language) => describeBasis(of, language));
    return {
      scope,
      motion: new Blob([bytes]),
      camera: camera && new Blob([camera]),
      report,
      track,
      timing: { ...fromZero, firstFrame: track.firstFrame },
      flipped,
      notes: toNotes(report.warnings),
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

const api = { bundle, read, trace };
export type TraceApi = typeof api;
expose(api);
