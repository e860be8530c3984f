// Sorts what the user gave by what each file is, with zips opened.
import type { CodePage, FileKind } from "sugatami";
import { inChunks } from "../engine/chunks.ts";
import { attempt, library, toProblem } from "../engine/library.ts";
import type { Outcome, Refused } from "../engine/outcome.ts";
import { type Entry, folderOf, withoutExtension } from "./entry.ts";
import { isLitter, isNamedAs } from "./names.ts";
import { unzip } from "./unzip.worker.ts";

type Group = "motions" | "models" | "films" | "pictures" | "others";

export interface Survey extends Record<Group, Entry[]> {
  refused: Refused[];
  /** A name from a zip that depends on the code page, if any does. */
  codedName: string | undefined;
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

/** Adds an entry to its group. A zip is opened as `zip` says, if that is given. */
async function place(entry: Entry, found: Survey, zip?: { folder: string; codePage: CodePage }): Promise<void> {
  try {
    const kind = await identify(entry);
    const inner = kind === "zip" && zip && (await unzip(entry, zip.folder, zip.codePage));
    if (inner) {
      found.refused = found.refused.concat(inner.refused);
      found.codedName ??= inner.codedName;
      for (const chunk of inChunks(inner.files.filter(({ path }) => !isLitter(`/${path}`)))) {
        await Promise.all(chunk.map((file) => place(file, found)));
      }
    } else {
      found[byKind[kind] ?? byName.find((group) => isNamedAs(entry.path, group)) ?? "others"].push(entry);
    }
  } catch (error) {
    found.refused.push({ name: entry.path, problem: toProblem(error) });
  }
}

export const survey = (given: Entry[], codePage: CodePage): Promise<Outcome<Survey>> =>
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
      codedName: undefined,
    };
    for (const chunk of inChunks(given.filter(({ path }) => !isLitter(path)))) {
      await Promise.all(
        chunk.map((entry) =>
          place(entry, found, {
            folder: given.length === 1 ? folderOf(entry.path) : `${withoutExtension(entry.path)}/`,
            codePage,
          }),
        ),
      );
    }
    for (const group of [...byName, "others"] as const) {
      found[group].sort((a, b) => (a.path < b.path ? -1 : 1));
    }
    return found;
  });
