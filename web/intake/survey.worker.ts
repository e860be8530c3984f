// Sorts what the user gave by what each file is.
import type { FileKind } from "sugatami";
import { attempt, library } from "../engine/library.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Entry } from "./entry.ts";

export interface Survey {
  /** With the files that were meant as motions, so that each gets its own refusal. */
  readonly motions: Entry[];
  readonly models: Entry[];
  readonly others: Entry[];
}

const signatureBytes = 64;

function groupOf(kind: FileKind, { path }: Entry): keyof Survey {
  if (kind === "model" || (kind === "other" && /\.pm[xd]$/i.test(path))) {
    return "models";
  }
  return kind === "motion" || kind === "pose" || /\.(vmd|vpd)$/i.test(path) ? "motions" : "others";
}

export const survey = (entries: Entry[]): Promise<Outcome<Survey>> =>
  attempt(async () => {
    const sugatami = await library;
    const found: Survey = { motions: [], models: [], others: [] };
    for (const entry of entries) {
      const head = new Uint8Array(await entry.file.slice(0, signatureBytes).arrayBuffer());
      found[groupOf(sugatami.identify(head), entry)].push(entry);
    }
    return found;
  });
