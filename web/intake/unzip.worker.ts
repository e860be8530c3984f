import { type CodePage, walkZip } from "sugatami";
import { checkReadable, library, toProblem } from "../engine/library.ts";
import type { Refused } from "../engine/outcome.ts";
import { type Entry, nameOf } from "./entry.ts";
import { isNamedAs, isNamedAsKeypoints } from "./names.ts";

export interface Unzipped {
  readonly files: Entry[];
  /** A file that is refused does not stop the rest. */
  readonly refused: Refused[];
  /** One of the names that depend on the code page, if any does. */
  readonly codedName: string | undefined;
}

/**
 * The files of a zip and of the zips within it, under `folder`.
 * A zip of nothing but keypoints gives undefined, since the library reads it faster packed.
 */
export async function unzip(zip: Entry, folder: string, codePage: CodePage): Promise<Unzipped | undefined> {
  const sugatami = await library;
  checkReadable(zip.file);
  const listed = [...walkZip(new Uint8Array(await zip.file.arrayBuffer()), "", { codePage })];
  const names = listed.map(({ name }) => name);
  if (names.some(isNamedAsKeypoints) && !names.some((name) => isNamedAs(name, "motions", "models", "films"))) {
    return undefined;
  }
  const unzipped: Unzipped = { files: [], refused: [], codedName: listed.find((entry) => entry.usesCodePage)?.name };
  for (const entry of listed) {
    try {
      if (isNamedAs(entry.name, "motions", "models")) {
        sugatami.checkSize(entry.size);
      }
      unzipped.files.push({ path: folder + entry.name, file: new File([entry.read()], nameOf(entry.name)) });
    } catch (error) {
      unzipped.refused.push({ name: `${zip.path}/${entry.name}`, problem: toProblem(error) });
    }
  }
  return unzipped;
}
