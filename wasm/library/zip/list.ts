// Listing is apart from unpacking, so that only one entry need be in memory at a time.
import { requireBytes } from "../bytes.js";
import { SugatamiError } from "../error.js";
import type { ZipOptions } from "./code-pages.js";
import { type DirectoryRecord, readDirectory, type Usage } from "./directory.js";

/** A file in a zip, as plain data. */
export interface ZipEntry extends Pick<DirectoryRecord, "size" | "packedSize" | "offset" | "method" | "crc"> {
  /** Relative, with `/` between folders. */
  readonly name: string;
  /** The name is not UTF-8, so it is right only if the code page is. */
  readonly usesCodePage: boolean;
  /** The zip's own name, for refusals. */
  readonly zipName: string;
}

export const methods = { stored: 0, deflated: 8 } as const;

const isAscii = (bytes: Uint8Array): boolean => bytes.every((byte) => byte < 0x80);

/** As `listZip`, within limits that several zips share. */
export function listWithin(used: Usage, zip: Uint8Array, zipName: string, options: ZipOptions): ZipEntry[] {
  const records = readDirectory(requireBytes(zip), zipName, used);
  const utf8 = new TextDecoder();
  // macOS writes UTF-8 without the mark.
  const isUtf8 = records.every((record) => record.utf8 || !utf8.decode(record.nameBytes).includes("\ufffd"));
  const legacy = isUtf8 ? utf8 : new TextDecoder(options.codePage ?? "shift_jis");
  return records.flatMap(({ nameBytes, utf8: isMarked, encrypted, ...place }) => {
    const usesCodePage = !isUtf8 && !isMarked && !isAscii(nameBytes);
    // macOS parts a kana from its voicing mark, and models name their textures with the two joined.
    const path = (usesCodePage ? legacy : utf8).decode(nameBytes).normalize("NFC").replaceAll("\\", "/");
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) {
      throw new SugatamiError({ code: "zip_climbs_out", file: zipName, names: [path] });
    }
    const name = path.replace(/(?<=^|\/)\.?\//g, "");
    if (name === "" || name.endsWith("/") || name.startsWith("__MACOSX/")) {
      return [];
    }
    if (encrypted || (place.method !== methods.stored && place.method !== methods.deflated)) {
      throw new SugatamiError({ code: encrypted ? "zip_encrypted" : "zip_unsupported", file: zipName, names: [name] });
    }
    return { name, usesCodePage, zipName, ...place };
  });
}

/** The files in a zip, less macOS's resource forks. Nothing is unpacked. */
export function listZip(zip: Uint8Array, zipName = "", options: ZipOptions = {}): ZipEntry[] {
  return listWithin({ entries: 0, bytes: 0 }, zip, zipName, options);
}
