// The motions and poses at a path that may be a zip of them.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type CodePage, type Sugatami, walkZip } from "../library/index.js";
import { FileError, onDisk, readMmdFile } from "./files.js";

export interface MmdFile {
  /** For messages. */
  readonly path: string;
  /** For a folder of results: the file's own name, after its folders in the zip. */
  readonly name: string;
  /** Throws whatever refuses this file, or the whole zip. */
  read(): Uint8Array;
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

function filesInZip(path: string, sugatami: Sugatami, codePage?: CodePage): MmdFile[] {
  const zip = onDisk("read it", () => readFileSync(path));
  // An inner zip is listed only if it is refused.
  const files = [...walkZip(zip, path, { codePage })].filter(({ name }) => /\.(vmd|vpd|zip)$/i.test(name));
  if (files.length === 0) {
    throw new FileError("The zip holds no .vmd or .vpd file.");
  }
  return files.map(({ name, size, read }) => ({
    path: `${path}/${name}`,
    name,
    read() {
      sugatami.checkSize(size);
      return read();
    },
  }));
}

export function mmdFilesAt(path: string, sugatami: Sugatami, codePage?: CodePage): MmdFile[] {
  const whole = { path, name: basename(path), read: () => readMmdFile(path, sugatami) };
  try {
    return isZip(path) ? filesInZip(path, sugatami, codePage) : [whole];
  } catch (error) {
    const read = (): never => {
      throw error;
    };
    return [{ ...whole, read }];
  }
}
