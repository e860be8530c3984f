import { SugatamiError } from "../error.js";
import type { ZipOptions } from "./code-pages.js";
import type { Usage } from "./directory.js";
import { listWithin, type ZipEntry } from "./list.js";
import { peekZipEntry, readZipEntry } from "./unpack.js";

/** A file in a zip, or in a zip within it. The x.vmd in a/b.zip is named a/b/x.vmd. */
export interface ZippedFile extends Pick<ZipEntry, "name" | "size" | "usesCodePage"> {
  /** How much of the outermost zip has been walked once this file is done, from 0 to 1. */
  readonly share: number;
  /** Unpacks and checks it. Only this refuses a damaged file or inner zip, so that the others can still be had. */
  read(): Uint8Array<ArrayBuffer>;
  /** The first bytes, unchecked. */
  peek(length: number): Uint8Array;
}

const mostLevels = 4;
/** After a stem that can name a folder: "...zip" would climb out. */
const zipExtension = /(?<=[^./])\.zip$/i;

interface Level {
  readonly zip: Uint8Array;
  readonly entries: readonly ZipEntry[];
  readonly depth: number;
}

function open({ zip, depth }: Level, entry: ZipEntry, used: Usage, options: ZipOptions): Level | SugatamiError {
  const name = entry.zipName ? `${entry.zipName}/${entry.name}` : entry.name;
  if (depth === mostLevels) {
    return new SugatamiError({ code: "zip_nested_too_deeply", file: name, limit: mostLevels });
  }
  try {
    const inner = readZipEntry(zip, entry);
    return { zip: inner, entries: listWithin(used, inner, name, options), depth: depth + 1 };
  } catch (error) {
    if (error instanceof SugatamiError) {
      return error;
    }
    throw error;
  }
}

function* walk(level: Level, used: Usage, options: ZipOptions): Generator<ZippedFile> {
  const { zip, entries } = level;
  for (const [index, entry] of entries.entries()) {
    const { name, size, usesCodePage } = entry;
    const facts = { name, size, usesCodePage, share: (index + 1) / entries.length };
    // By name, since many a format is a zip inside.
    const inner = zipExtension.test(name) ? open(level, entry, used, options) : undefined;
    if (inner === undefined) {
      yield { ...facts, read: () => readZipEntry(zip, entry), peek: (length) => peekZipEntry(zip, entry, length) };
    } else if (inner instanceof SugatamiError) {
      const refuse = (): never => {
        throw inner;
      };
      yield { ...facts, read: refuse, peek: refuse };
    } else {
      for (const file of walk(inner, used, options)) {
        yield {
          ...file,
          name: `${name.replace(zipExtension, "")}/${file.name}`,
          usesCodePage: usesCodePage || file.usesCodePage,
          share: (index + file.share) / entries.length,
        };
      }
    }
  }
}

/** Every file in a zip, with the zips within it opened. They all share its limits. */
export function walkZip(zip: Uint8Array, zipName = "", options: ZipOptions = {}): Generator<ZippedFile> {
  const used = { entries: 0, bytes: 0 };
  return walk({ zip, entries: listWithin(used, zip, zipName, options), depth: 1 }, used, options);
}
