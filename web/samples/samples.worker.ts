import type { MotionKeys } from "sugatami";
import { attempt, library } from "../engine/library.ts";
import type { Outcome } from "../engine/outcome.ts";

const writeMotion = (keys: MotionKeys): Promise<Outcome<Uint8Array<ArrayBuffer>>> =>
  attempt(async () => (await library).writeMotion(keys));

export const samplesApi = { writeMotion };
export type SamplesApi = typeof samplesApi;
