import type { Model } from "sugatami";
import { attempt, library, readMmdFile } from "../engine/library.ts";
import type { Outcome } from "../engine/outcome.ts";

const readModel = (file: File): Promise<Outcome<Model>> =>
  attempt(async () => (await library).readModel(await readMmdFile(file)));

export const modelApi = { readModel };
export type ModelApi = typeof modelApi;
