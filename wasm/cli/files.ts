import {
  type BigIntStats,
  mkdirSync,
  type PathLike,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { asCrash } from "../library/error.js";
import type { Sugatami } from "../library/index.js";

/** A file could not be read or written. */
export class FileError extends Error {}

const cures: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  EISDIR: "That is a folder. Name a file.",
  ENOTDIR: "Part of the path is a file, not a folder. Check the path.",
  EEXIST: "Part of the path is a file, not a folder. Check the path.",
  EACCES: "Permission was denied. Check who may use it.",
  EPERM: "Permission was denied. Close any program that has it open, and check who may use it.",
  EBUSY: "Another program has it open. Close that program.",
  ENOSPC: "The disk is full. Free some space.",
};

/** Runs a step that touches the disk, and words what the system says against it. */
export function onDisk<T>(what: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new FileError(`Cannot ${what}. ${cures[code] ?? message}`) : asCrash(error);
  }
}

/** Reads a motion, pose or model, unless it is past the size limit. */
export function readMmdFile(path: string, sugatami: Sugatami): Uint8Array {
  return onDisk("read it", () => {
    const stats = statSync(path);
    if (stats.isFile()) {
      sugatami.checkSize(stats.size);
    }
    return readFileSync(path);
  });
}

function statIfAny(path: PathLike): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined; // whoever goes on to use the path says why it cannot be used
  }
}

/** The same for every name of one file, through links and on disks that ignore case. */
const identity = (stats: BigIntStats | undefined): string | undefined => stats && `${stats.dev}:${stats.ino}`;

export function isFolder(path: string): boolean {
  return path.endsWith("/") || path.endsWith(sep) || statIfAny(path)?.isDirectory() === true;
}

function writeWhole(path: string, bytes: Uint8Array): void {
  const partial = join(dirname(path), `.${basename(path).slice(0, 60)}.${process.pid}.partial`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(partial, bytes);
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}

export interface OutputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/**
 * Writes results whole or not at all. It never replaces an input or an earlier result of this run, and any other file
 * whose bytes differ only with `force`.
 */
export class Writer {
  readonly #kept = new Map<string | undefined, string>();
  readonly #force: boolean;

  constructor(inputs: readonly PathLike[], { force = false }: { readonly force?: boolean | undefined }) {
    for (const input of inputs) {
      this.#kept.set(identity(statIfAny(input)), "an input");
    }
    this.#kept.delete(undefined);
    this.#force = force;
  }

  write(path: string, bytes: Uint8Array): void {
    this.writeAll([{ path, bytes }]);
  }

  /** For results that belong together: none is written if the place of any is taken. */
  writeAll(files: readonly OutputFile[]): void {
    if (new Set(files.map(({ path }) => resolve(path))).size < files.length) {
      throw new FileError("Two results would go to one file. Give each a path of its own.");
    }
    for (const file of files) {
      this.#checkPlace(file);
    }
    for (const { path, bytes } of files) {
      onDisk(`write ${path}`, () => writeWhole(path, bytes));
      this.#kept.set(identity(statIfAny(path)), "the result of another file with this name");
    }
  }

  #checkPlace({ path, bytes }: OutputFile): void {
    const there = statIfAny(path);
    const kept = there?.isFile() === false ? "something that is not a file" : this.#kept.get(identity(there));
    if (kept) {
      throw new FileError(`Writing ${path} would overwrite ${kept}. Choose another place with -o.`);
    }
    const isSame = (): boolean => Number(there?.size) === bytes.length && readFileSync(path).equals(bytes);
    if (there && !this.#force && !onDisk(`read ${path}`, isSame)) {
      throw new FileError(
        `${path} already exists, with other contents. Choose another place, or replace it with --force.`,
      );
    }
  }
}
