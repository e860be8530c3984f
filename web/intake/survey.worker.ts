// Sorts what the user gave by what each file is, with zips opened.
import { type FileKind, type Refusal, SugatamiError } from "sugatami";
import { inChunks } from "../engine/chunks.ts";
import { attempt, checkReadable, library, toProblem } from "../engine/library.ts";
import type { Outcome, Refused } from "../engine/outcome.ts";
import { type Entry, folderOf, withoutExtension } from "./entry.ts";
import { isLitter, isNamedAs, isNamedAsKeypoints } from "./names.ts";
import { unzip } from "./unzip.worker.ts";

type Group = "motions" | "models" | "films" | "pictures" | "others";

export interface Survey extends Record<Group, Entry[]> {
  /** Whether `others` is a clip's keypoints, or is meant to be. */
  hasKeypoints: boolean;
  readonly refused: Refused[];
}

const signatureBytes = 64;
const byName = ["motions", "models", "films", "pictures"] as const;
const byKind: Partial<Record<FileKind, Group>> = {
  motion: "motions",
  pose: "motions",
  // So that it gets the refusal that says how to save its motion.
  project: "motions",
  model: "models",
  video: "films",
};

/** "other" leaves it to the name, which also places a file that is broken or has no signature. */
async function identify({ path, file }: Entry): Promise<FileKind> {
  // Frames and motions come by the thousand, and are not opened twice. Sound shares its container with video.
  if (/\.(json|m4a)$/i.test(path) || isNamedAs(path, "motions", "pictures")) {
    return "other";
  }
  return (await library).identify(new Uint8Array(await file.slice(0, signatureBytes).arrayBuffer()));
}

/** Adds an entry to its group. A zip is opened into `zipFolder`, if there is one. */
async function place(entry: Entry, found: Survey, zipFolder?: string): Promise<void> {
  try {
    const kind = await identify(entry);
    const inner = kind === "zip" && zipFolder !== undefined && (await unzip(entry, zipFolder, found.refused));
    if (inner) {
      for (const chunk of inChunks(inner.filter(({ path }) => !isLitter(`/${path}`)))) {
        await Promise.all(chunk.map((file) => place(file, found)));
      }
    } else {
      found[byKind[kind] ?? byName.find((group) => isNamedAs(entry.path, group)) ?? "others"].push(entry);
    }
  } catch (error) {
    found.refused.push({ name: entry.path, problem: await toProblem(error) });
  }
}

/** What the core says only of a file that it has read as keypoints. Anything else may well be a read-me. */
const signsOfKeypoints: Refusal["code"][] = [
  "no_such_person",
  "no_person",
  "one_frame",
  "image_size_needed",
  "pos_without_smoothed",
  "newer_keypoints",
  "too_many_frames",
];
/** A larger file is not read on the chance that it holds keypoints, unless its name says so. */
const mostUnnamedBytes = 32 * 2 ** 20;

async function holdsKeypoints(entries: readonly Entry[]): Promise<boolean> {
  for (const { path, file } of entries.filter(
    ({ path, file }) => isNamedAs(path, "data") || file.size <= mostUnnamedBytes,
  )) {
    try {
      checkReadable(file);
      // Nobody is person -1, so the core reads the file and stops short of solving.
      (await library).center([{ name: path, bytes: new Uint8Array(await file.arrayBuffer()) }], { person: -1 });
    } catch (error) {
      if (error instanceof SugatamiError && signsOfKeypoints.includes(error.code)) {
        return true;
      }
    }
  }
  return false;
}

export const survey = (given: Entry[]): Promise<Outcome<Survey>> =>
  attempt(async () => {
    // A core that failed to load is one problem, not one for each file.
    await library;
    const found: Survey = {
      motions: [],
      models: [],
      films: [],
      pictures: [],
      others: [],
      refused: [],
      hasKeypoints: false,
    };
    for (const chunk of inChunks(given.filter(({ path }) => !isLitter(path)))) {
      await Promise.all(
        chunk.map((entry) =>
          place(entry, found, given.length === 1 ? folderOf(entry.path) : `${withoutExtension(entry.path)}/`),
        ),
      );
    }
    for (const group of [...byName, "others"] as const) {
      found[group].sort((a, b) => (a.path < b.path ? -1 : 1));
    }
    const { motions, models, films, others } = found;
    const alone = motions.length + models.length + films.length === 0;
    const data = others.filter(({ path }) => isNamedAs(path, "data"));
    found.hasKeypoints =
      (alone && data.some(({ path }) => isNamedAsKeypoints(path))) || (await holdsKeypoints(alone ? others : data));
    return found;
  });
