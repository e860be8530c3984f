// The files of one clip, from the paths that a user names.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { type NamedFile, type Sugatami, SugatamiError } from "../library/index.js";
import { onDisk } from "./files.js";

const mostFileBytes = 2 ** 31 - 1;
/** A file past this size is read whole only if its start says that it may hold keypoints. */
const largeBytes = 2 ** 20;
const headBytes = 4096;

/** The file itself, or all under a folder but hidden ones. Links to folders are not followed, since they may loop. */
export function filesAt(path: string): string[] {
  return onDisk(`read ${path}`, () => {
    if (!statSync(path).isDirectory()) {
      return [path];
    }
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const child = join(path, entry.name);
        if (entry.isDirectory()) {
          return filesAt(child);
        }
        return entry.isFile() || statSync(child, { throwIfNoEntry: false })?.isFile() ? child : [];
      });
  });
}

function readHead(path: string): Uint8Array {
  const head = new Uint8Array(headBytes);
  const file = openSync(path, "r");
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

/** The start of a video or a model is enough for the library to set it aside or refuse it. */
function read(path: string, sugatami: Sugatami): Uint8Array {
  const { size } = statSync(path);
  if (size > largeBytes) {
    const head = readHead(path);
    if (!["other", "zip"].includes(sugatami.identify(head))) {
      return head;
    }
  }
  if (size > mostFileBytes) {
    throw new SugatamiError({ code: "too_large", file: path, limit: mostFileBytes });
  }
  return readFileSync(path);
}

/** Reads each file only when it is asked for, so that a folder is never in memory whole. */
export function* readEach(paths: readonly string[], sugatami: Sugatami): Generator<NamedFile> {
  for (const name of paths) {
    yield { name, bytes: onDisk(`read ${name}`, () => read(name, sugatami)) };
  }
}
