import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { type NamedFile, requireBytes } from "../bytes.js";

/** A motion is mostly repeats, which the quickest level already finds. */
const level = 1;
const mostEntries = 0xffff;
/** Made on Unix, as a plain file. Info-ZIP takes the names in a zip "made by MS-DOS" for code page 437, marked or not. */
const origin = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** A file or folder name that Windows can create. */
const allowed = (part: string): string =>
  part.replace(/[<>:"|?*\p{Cc}]|[. ]$/gu, "_").replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, "_");

/** A relative path that is not yet taken, on a disk that ignores case. */
function freePath(name: string, taken: Set<string>): string {
  const parts = name.normalize("NFC").split(/[/\\]/);
  const wanted =
    parts
      .filter((part) => part !== "" && part !== "." && part !== "..")
      .map(allowed)
      .join("/") || "_";
  let path = wanted;
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) {
    path = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$&`);
  }
  taken.add(path.toLowerCase());
  return path;
}

/**
 * Zips files with their folders. Names are marked as UTF-8, which Windows reads whatever its language. With `store`,
 * nothing is compressed, which is several times as fast.
 */
export function writeZip(files: Iterable<NamedFile>, { store = false } = {}): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) {
      throw error;
    }
    chunks.push(chunk);
  });
  const taken = new Set<string>();
  for (const { name, bytes } of files) {
    if (taken.size === mostEntries) {
      throw new RangeError(`A zip holds at most ${mostEntries} files.`);
    }
    const path = freePath(name, taken);
    const entry = Object.assign(store ? new ZipPassThrough(path) : new ZipDeflate(path, { level }), origin);
    zip.add(entry);
    entry.push(requireBytes(bytes), true);
  }
  zip.end();

  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let length = 0;
  for (const chunk of chunks) {
    whole.set(chunk, length);
    length += chunk.length;
  }
  return whole;
}
