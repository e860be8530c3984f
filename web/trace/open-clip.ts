// Makes a job of keypoint files. The triangle article's come in parts, which may arrive in either order.
import type { Refusal } from "sugatami";
import type { Problem } from "../engine/outcome.ts";
import type { Entry } from "../intake/entry.ts";
import { nameOfClip } from "../intake/names.ts";
import type { Workspace } from "../model/workspace.ts";
import { RemoteClip } from "./clip.ts";
import { TraceJob } from "./job.ts";

type Opened =
  { job: TraceJob; refusal?: undefined } | { job?: undefined; refusal: { problem: Problem; isOfKeypoints: boolean } };

/** What the core says only of a file that it has read as keypoints. Anything else may well be a read-me. */
const signsOfKeypoints: (Refusal["code"] | undefined)[] = [
  "no_person",
  "one_frame",
  "not_upright",
  "pos_without_smoothed",
  "length_mismatch",
  "newer_keypoints",
  "too_many_frames",
];

/** Parts that came before their smoothed.txt. */
let waiting: readonly Entry[] = [];

/** A newer file takes the place of one with its name. */
const joined = (older: readonly Entry[], newer: readonly Entry[]): Entry[] => [
  ...older.filter(({ file }) => !newer.some((other) => other.file.name === file.name)),
  ...newer,
];

const isNamedAsPart = ({ file }: Entry): boolean => /^(size|start_frame)\.txt$/i.test(file.name);

/** `before` is the job that is open, if one is. */
export async function openClip(
  { name, files }: { name: string | undefined; files: readonly Entry[] },
  before: unknown,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<Opened> {
  const read = async (entries: readonly Entry[]): Promise<RemoteClip | Problem> => {
    const clip = new RemoteClip(entries);
    try {
      const { problem } = await clip.read(signal, (share) => {
        workspace.opener.task.progress.value = share;
      });
      return problem ?? clip;
    } finally {
      if (!clip.facts) {
        clip.dispose();
      }
    }
  };

  const own = await read(files);
  if (own instanceof RemoteClip) {
    const whole = own.facts?.format === "article" && waiting.length > 0 && (await read(joined(waiting, files)));
    waiting = [];
    if (whole instanceof RemoteClip) {
      own.dispose();
    }
    const clip = whole instanceof RemoteClip ? whole : own;
    return { job: new TraceJob(name ?? nameOfClip(files), { clip }, workspace) };
  }

  const arePart = own.code === "pos_without_smoothed" || files.every(isNamedAsPart);
  const open = arePart && before instanceof TraceJob ? before : undefined;
  const openClip = open?.clip.peek();
  const whole = openClip?.facts?.format === "article" ? await read(joined(openClip.files, files)) : own;
  if (whole instanceof RemoteClip) {
    const { name, settings } = open as TraceJob;
    return { job: new TraceJob(name, { clip: whole }, workspace, settings.peek()) };
  }
  waiting = arePart ? joined(waiting, files) : waiting;
  return { refusal: { problem: whole, isOfKeypoints: signsOfKeypoints.includes(whole.code) } };
}
