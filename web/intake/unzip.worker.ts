import { listZip, readZipEntry } from "sugatami";
import { checkReadable, library, toProblem } from "../engine/library.ts";
import type { Refused } from "../engine/outcome.ts";
import { type Entry, nameOf } from "./entry.ts";
import { isNamedAs, isNamedAsKeypoints } from "./names.ts";

/**
 * The zip's files, under `folder`; one that is refused goes to `refused` and does not stop the rest.
 * A zip of nothing but keypoints gives undefined, since the library reads it faster packed.
 */
export async function unzip(zip: Entry, folder: string, refused: Refused[]): Promise<Entry[] | undefined> {
  const sugatami = await library;
  checkReadable(zip.file);
  const bytes = new Uint8Array(await zip.file.arrayBuffer());
  const listed = listZip(bytes);
  const names = listed.map(({ name }) => name);
  if (names.some(isNamedAsKeypoints) && !names.some((name) => isNamedAs(name, "motions", "models", "films"))) {
    return undefined;
  }
  const files: Entry[] = [];
  for (const entry of listed) {
    try {
      if (isNamedAs(entry.name, "motions", "models")) {
        sugatami.checkSize(entry.size);
      }
      files.push({ path: folder + entry.name, file: new File([readZipEntry(bytes, entry)], nameOf(entry.name)) });
    } catch (error) {
      refused.push({ name: `${zip.path}/${entry.name}`, problem: await toProblem(error) });
    }
  }
  return files;
}
