// Listing is apart from unpacking, so that only one entry need be in memory at a time.
import type { Refusal } from "#core";
import { requireBytes } from "../bytes.js";
import { SugatamiError } from "../error.js";
import { type DirectoryRecord, methods, readDirectory } from "./directory.js";

/** A file in a zip, as plain data. */
export interface ZipEntry extends Pick<DirectoryRecord, "size" | "packedSize" | "offset" | "method" | "crc"> {
  /** Relative, with `/` between folders. */
  readonly name: string;
  /** The zip's own name, for refusals. */
  readonly zipName: string;
}

const mostUnzippedBytes = 2 ** 31;
/** The longest clip with a picture of each frame, and macOS's shadow of both. */
const mostEntries = 500_000;
/** Baked motions expand about 50 times, and only a run of one byte nears deflate's 1,032. */
const mostExpansion = 250;
/** Up to this size a zip unpacks at once however it expands, so a blank texture is no obstacle. */
const harmlessBytes = 128 * 2 ** 20;

type Refuse = (code: Refusal["code"], facts?: Partial<Refusal>) => never;

/** Goes by what the directory claims, which unpacking then holds each entry to. */
function recordsWithinLimits(zip: Uint8Array, refuse: Refuse): DirectoryRecord[] {
  const records: DirectoryRecord[] = [];
  try {
    for (const record of readDirectory(zip)) {
      if (records.push(record) > mostEntries) {
        refuse("zip_too_many_files", { limit: mostEntries });
      }
    }
  } catch (error) {
    throw error instanceof RangeError ? refuse("zip_damaged") : error;
  }
  const total = (field: "size" | "packedSize"): number => records.reduce((sum, record) => sum + record[field], 0);
  if (total("size") > mostUnzippedBytes) {
    refuse("zip_too_large", { limit: mostUnzippedBytes });
  }
  if (total("size") > Math.max(harmlessBytes, mostExpansion * total("packedSize"))) {
    refuse("zip_expands_too_far", { limit: mostExpansion });
  }
  return total("packedSize") > zip.length ? refuse("zip_damaged") : records;
}

/** Unmarked names are CP932 from Japanese Windows and UTF-8 from macOS. CP932 is hardly ever valid UTF-8. */
function namesOf(records: readonly DirectoryRecord[]): string[] {
  const utf8 = new TextDecoder();
  const names = records.map(({ nameBytes }) => utf8.decode(nameBytes));
  if (records.every((record, index) => record.utf8 || !names[index]?.includes("\ufffd"))) {
    return names;
  }
  const cp932 = new TextDecoder("shift_jis");
  return records.map((record) => (record.utf8 ? utf8 : cp932).decode(record.nameBytes));
}

/** The files in a zip, less macOS's resource forks. Nothing is unpacked. */
export function listZip(zip: Uint8Array, zipName = ""): ZipEntry[] {
  const refuse: Refuse = (code, facts) => {
    throw new SugatamiError({ code, file: zipName, ...facts });
  };
  const records = recordsWithinLimits(requireBytes(zip), refuse);
  const names = namesOf(records);
  return records.flatMap(({ encrypted, method, size, packedSize, offset, crc }, index) => {
    // macOS parts a kana from its voicing mark, and models name their textures with the two joined.
    const path = (names[index] as string).normalize("NFC").replaceAll("\\", "/");
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) {
      refuse("zip_climbs_out", { names: [path] });
    }
    const name = path.replace(/(?<=^|\/)\.?\//g, "");
    if (name === "" || name.endsWith("/") || name.startsWith("__MACOSX/")) {
      return [];
    }
    if (encrypted || (method !== methods.stored && method !== methods.deflated)) {
      refuse(encrypted ? "zip_encrypted" : "zip_unsupported", { names: [name] });
    }
    return { name, zipName, size, packedSize, offset, method, crc };
  });
}
