import { type BigIntStats, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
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

function statIfAny(path: string): BigIntStats | undefined {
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

/** Writes results whole or not at all, and never over an input or an earlier result. */
export class Writer {
  readonly #kept = new Map<string | undefined, string>();

  constructor(inputs: readonly string[]) {
    for (const input of inputs) {
      this.#kept.set(identity(statIfAny(input)), "an input");
    }
    this.#kept.delete(undefined);
  }

  write(path: string, bytes: Uint8Array): void {
    const there = statIfAny(path);
    const kept = there?.isFile() === false ? "something that is not a file" : this.#kept.get(identity(there));
    if (kept) {
      throw new FileError(`Writing ${path} would overwrite ${kept}. Choose another place with -o.`);
    }
    onDisk(`write ${path}`, () => {
      const partial = join(dirname(path), `.${basename(path).slice(0, 60)}.${process.pid}.partial`);
      mkdirSync(dirname(path), { recursive: true });
      try {
        writeFileSync(partial, bytes);
        renameSync(partial, path);
      } catch (error) {
        rmSync(partial, { force: true });
        throw error;
      }
    });
    this.#kept.set(identity(statIfAny(path)), "the result of another file with this name");
  }
}
