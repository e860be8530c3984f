import { Inflate, inflateSync } from "fflate";
import { asCrash, SugatamiError } from "../error.js";
import { crc32 } from "./crc32.js";
import { methods, type ZipEntry } from "./list.js";

/** Deflate expands at most 1,032 times, so a step gives at most 17 MB. */
const packedStep = 16 * 1024;
/** A larger entry is measured before memory is set aside for it. */
const mostTrustedBytes = 128 * 2 ** 20;

/** fflate marks its own errors with a number. */
const isBadStream = (error: unknown): boolean => typeof (error as { code?: unknown }).code === "number";

/** How many bytes the packed ones make, of which `into` takes the first. It stops as soon as they pass `most`. */
function inflateInSteps(packed: Uint8Array, most: number, into: Uint8Array): number {
  let length = 0;
  const inflate = new Inflate((chunk) => {
    if (length < into.length) {
      into.set(chunk.subarray(0, into.length - length), length);
    }
    length += chunk.length;
  });
  for (let at = 0; at < packed.length && length <= most; at += packedStep) {
    inflate.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
  }
  return length;
}

/** Nothing if the stream does not make exactly `size` bytes. */
function inflateExactly(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> | undefined {
  // Setting up a stream costs ten times as much as inflating one frame's file.
  if (packed.length > 0 && packed.length <= packedStep) {
    const bytes = inflateSync(packed, { out: new Uint8Array(size + 1) });
    return bytes.length === size ? bytes.slice() : undefined;
  }
  if (size > mostTrustedBytes && inflateInSteps(packed, size, new Uint8Array()) !== size) {
    return undefined;
  }
  const bytes = new Uint8Array(size);
  return inflateInSteps(packed, size, bytes) === size ? bytes : undefined;
}

/** Hands an entry's packed bytes to `unpack`, and refuses the zip if that gives nothing. */
function unpackWith<T>(zip: Uint8Array, entry: ZipEntry, unpack: (packed: Uint8Array) => T | undefined): T {
  let result: T | undefined;
  try {
    result = unpack(zip.subarray(entry.offset, entry.offset + entry.packedSize));
  } catch (error) {
    if (!isBadStream(error)) {
      throw asCrash(error, entry.zipName);
    }
  }
  if (!result) {
    throw new SugatamiError({ code: "zip_damaged", file: entry.zipName, names: [entry.name] });
  }
  return result;
}

/** Unpacks one of the entries that `listZip` gave for this zip, and checks its size and its CRC. */
export function readZipEntry(zip: Uint8Array, entry: ZipEntry): Uint8Array<ArrayBuffer> {
  return unpackWith(zip, entry, (packed) => {
    const bytes = entry.method === methods.stored ? new Uint8Array(packed) : inflateExactly(packed, entry.size);
    return bytes?.length === entry.size && crc32(bytes) === entry.crc ? bytes : undefined;
  });
}

/** The first `length` bytes of an entry, unchecked. */
export function peekZipEntry(zip: Uint8Array, entry: ZipEntry, length: number): Uint8Array {
  return unpackWith(zip, entry, (packed) => {
    if (entry.method === methods.stored) {
      return packed.subarray(0, length);
    }
    const head = new Uint8Array(length);
    return head.subarray(0, inflateInSteps(packed, length, head));
  });
}
