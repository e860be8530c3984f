import type { InWorker } from "../engine/client.ts";
import { dance } from "./dance.ts";
import { filmedDance } from "./film.ts";
import type { SamplesApi } from "./samples.worker.ts";

/** A short, lopsided dance for the standard bones. */
export async function mirrorSample(inWorker: InWorker<SamplesApi>): Promise<File> {
  const { bones, morphs } = dance();
  const { value, problem } = await inWorker(new AbortController().signal, (api) => api.writeMotion({ bones, morphs }));
  if (problem) {
    throw new Error(problem.words.en);
  }
  return new File([value], "sample_dance.vmd");
}

/** The saved keypoints of a person who dances it. */
export const traceSample = (): File =>
  new File([JSON.stringify(filmedDance())], "sample_dance.json", { type: "application/json" });
