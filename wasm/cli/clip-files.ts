// The files of one clip, from the paths that a user names.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { type NamedFile, type Sugatami, SugatamiError } from "../library/index.js";
import { telltaleHead } from "../library/keypoint-files.js";
import { onDisk } from "./files.js";

const mostFileBytes = 2 ** 31 - 1;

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

function readHead(path: string, length: number): Uint8Array {
  const head = new Uint8Array(length);
  const file = openSync(path, "r");
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

function read(path: string, sugatami: Sugatami): Uint8Array {
  const { size } = statSync(path);
  const head = telltaleHead(sugatami, size, (length) => readHead(path, length));
  if (!head && size > mostFileBytes) {
    throw new SugatamiError({ code: "too_large", file: path, limit: mostFileBytes });
  }
  return head ?? readFileSync(path);
}

/** Reads each file only when it is asked for, so that a folder is never in memory whole. */
export function* readEach(paths: readonly string[], sugatami: Sugatami): Generator<NamedFile> {
  for (const name of paths) {
    yield { name, bytes: onDisk(`read ${name}`, () => read(name, sugatami)) };
  }
}
