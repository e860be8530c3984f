import type { Model } from "sugatami";
import { attempt, library, readMmdFile } from "../engine/library.ts";
import type { Outcome } from "../engine/outcome.ts";

/** `dances` says whether the model has the bones of `dance`, or with none given, those of a person. */
const readModel = (file: File, dance?: File): Promise<Outcome<{ facts: Model; dances: boolean }>> =>
  attempt(async () => {
    const sugatami = await library;
    const facts = sugatami.readModel(await readMmdFile(file));
    return { facts, dances: dance ? sugatami.fits(facts, await readMmdFile(dance)) : facts.humanoid };
  });

export const modelApi = { readModel };
export type ModelApi = typeof modelApi;
