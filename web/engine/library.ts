// The library's part for motions and models, as the page's first worker uses it.
import { loadMirror } from "sugatami";

export { attempt, checkReadable, inEachLanguage, toNotes, toProblem } from "./attempt.ts";

export const library = loadMirror();

/** A motion, pose or model. One past the limit is refused unread. */
export async function readMmdFile(file: Blob): Promise<Uint8Array> {
  (await library).checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
