import { listZip, readZipEntry } from "sugatami";
import { loadExtras } from "../engine/deferred.ts";
import { checkReadable, library, toProblem } from "../engine/library.ts";
import type { Refused } from "../engine/outcome.ts";
import type { Entry } from "./entry.ts";
import { isNamedAs } from "./names.ts";

/**
 * The zip's files, under `folder`; one that is refused goes to `refused` and does not stop the rest.
 * A zip of nothing but keypoints gives undefined, since the library reads it faster packed.
 */
export async function unzip(zip: Entry, folder: string, refused: Refused[]): Promise<Entry[] | undefined> {
  const [sugatami] = await Promise.all([library, loadExtras()]);
  checkReadable(zip.file);
  const bytes = new Uint8Array(await zip.file.arrayBuffer());
  const listed = listZip(bytes);
  if (!listed.some(({ name }) => isNamedAs(name, "motions", "models", "films"))) {
    return undefined;
  }
  const files: Entry[] = [];
  for (const entry of listed) {
    try {
      if (isNamedAs(entry.name, "motions", "models")) {
        sugatami.checkSize(entry.size);
      }
      const name = entry.name.slice(entry.name.lastIndexOf("/") + 1);
      files.push({ path: folder + entry.name, file: new File([readZipEntry(bytes, entry)], name) });
    } catch (error) {
      refused.push({ name: `${zip.path}/${entry.name}`, problem: await toProblem(error) });
    }
  }
  return files;
}
