// Listing and unpacking are apart, so that only one entry need be in memory at a time.
import { Inflate, inflateSync } from "fflate";
import type { Refusal } from "#core";
import { requireBytes } from "../bytes.js";
import { SugatamiError } from "../error.js";
import { crc32 } from "./crc32.js";
import { type DirectoryRecord, readDirectory } from "./directory.js";

export interface NamedFile {
  /** May hold folders, with `/` between them. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file in a zip, as plain data. */
export interface ZipEntry extends Pick<DirectoryRecord, "size" | "packedSize" | "offset" | "method" | "crc"> {
  /** Relative, with `/` between folders. */
  readonly name: string;
  /** The zip's own name, for refusals. */
  readonly zipName: string;
}

const mostUnzippedBytes = 2 ** 31;
const methods = { stored: 0, deflated: 8 };
/** Deflate expands at most 1,032 times, so a step gives at most 17 MB. */
const packedStep = 16 * 1024;
/** A larger entry is measured before memory is set aside for it. */
const mostTrustedBytes = 128 * 2 ** 20;

const refusal = (code: Refusal["code"], file: string, names: string[] = []): SugatamiError =>
  new SugatamiError({ code, file, names, limit: code === "zip_too_large" ? mostUnzippedBytes : 0 });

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
  let records: DirectoryRecord[];
  try {
    records = readDirectory(requireBytes(zip));
  } catch (error) {
    throw error instanceof RangeError ? refusal("zip_damaged", zipName) : error;
  }
  if (records.reduce((sum, { size }) => sum + size, 0) > mostUnzippedBytes) {
    throw refusal("zip_too_large", zipName);
  }
  if (records.reduce((sum, { packedSize }) => sum + packedSize, 0) > zip.length) {
    throw refusal("zip_damaged", zipName);
  }
  const names = namesOf(records);
  return records.flatMap(({ encrypted, method, size, packedSize, offset, crc }, index) => {
    // macOS parts a kana from its voicing mark, and models name their textures with the two joined.
    const path = (names[index] as string).normalize("NFC").replaceAll("\\", "/");
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) {
      throw refusal("zip_climbs_out", zipName, [path]);
    }
    const name = path.replace(/(?<=^|\/)\.?\//g, "");
    if (name === "" || name.endsWith("/") || name.startsWith("__MACOSX/")) {
      return [];
    }
    if (encrypted || (method !== methods.stored && method !== methods.deflated)) {
      throw refusal(encrypted ? "zip_encrypted" : "zip_unsupported", zipName, [name]);
    }
    return { name, zipName, size, packedSize, offset, method, crc };
  });
}

/** How many bytes the packed ones make. It stops as soon as they pass `most`. */
function inflateInSteps(packed: Uint8Array, most: number, into?: Uint8Array): number {
  let length = 0;
  const inflate = new Inflate((chunk) => {
    into?.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length && length <= most; at += packedStep) {
    inflate.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
  }
  return length;
}

/** Throws, or gives nothing, if the bytes are not a deflate stream of exactly `size`. */
function inflateExactly(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> | undefined {
  // Setting up a stream costs ten times as much as inflating one frame's file.
  if (packed.length > 0 && packed.length <= packedStep) {
    const bytes = inflateSync(packed, { out: new Uint8Array(size + 1) });
    return bytes.length === size ? bytes.slice() : undefined;
  }
  if (size > mostTrustedBytes && inflateInSteps(packed, size) !== size) {
    return undefined;
  }
  const bytes = new Uint8Array(size);
  return inflateInSteps(packed, size, bytes) === size ? bytes : undefined;
}

function unpack(packed: Uint8Array, { method, size }: ZipEntry): Uint8Array<ArrayBuffer> | undefined {
  if (method === methods.stored) {
    return packed.length === size ? new Uint8Array(packed) : undefined;
  }
  try {
    return inflateExactly(packed, size);
  } catch {
    return undefined;
  }
}

/** Unpacks one of the entries that `listZip` gave for this zip, and checks its size and its CRC. */
export function readZipEntry(zip: Uint8Array, entry: ZipEntry): Uint8Array<ArrayBuffer> {
  const bytes = unpack(zip.subarray(entry.offset, entry.offset + entry.packedSize), entry);
  if (!bytes || crc32(bytes) !== entry.crc) {
    throw refusal("zip_damaged", entry.zipName, [entry.name]);
  }
  return bytes;
}
