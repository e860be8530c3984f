// The files of one clip, from the paths that a user names.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { type NamedFile, type Sugatami, SugatamiError } from "../library/index.js";
import { telltaleHead } from "../library/keypoint-files.js";
import { onDisk } from "./files.js";

const mostFileBytes = 2 ** 31 - 1;

/** Names stay bytes, since one that an old zip left in CP932 cannot be opened by its UTF-8 reading. */
function filesUnder(folder: Buffer): Buffer[] {
  return onDisk(`read ${folder}`, () =>
    readdirSync(folder, { withFileTypes: true, encoding: "buffer" })
      .map((entry) => ({ entry, name: Buffer.from(entry.name) }))
      // A motion that lies in an input folder is no input: it may well be the result of the last run.
      .filter(({ name }) => !/^\.|\.vmd$/i.test(name.toString()))
      .sort((a, b) => a.name.compare(b.name))
      .flatMap(({ entry, name }) => {
        const child = Buffer.concat([folder, name]);
        if (entry.isDirectory()) {
          return filesUnder(Buffer.concat([child, Buffer.from(sep)]));
        }
        return entry.isFile() || statSync(child, { throwIfNoEntry: false })?.isFile() ? [child] : [];
      }),
  );
}

/** The file itself, or all under a folder but hidden ones. Links to folders are not followed, since they may loop. */
export function filesAt(path: string): Buffer[] {
  const isFolder = onDisk(`read ${path}`, () => statSync(path).isDirectory());
  return isFolder ? filesUnder(Buffer.from(join(path, sep))) : [Buffer.from(path)];
}

function readHead(path: Buffer, length: number): Uint8Array {
  const head = new Uint8Array(length);
  const file = openSync(path, "r");
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

function read(path: Buffer, sugatami: Sugatami): Uint8Array {
  const { size } = statSync(path);
  const head = telltaleHead(sugatami, size, (length) => readHead(path, length));
  if (!head && size > mostFileBytes) {
    throw new SugatamiError({ code: "too_large", file: path.toString(), limit: mostFileBytes });
  }
  return head ?? readFileSync(path);
}

/** Reads each file only when it is asked for, so that a folder is never in memory whole. */
export function* readEach(paths: readonly Buffer[], sugatami: Sugatami): Generator<NamedFile> {
  for (const path of paths) {
    yield { name: path.toString(), bytes: onDisk(`read ${path}`, () => read(path, sugatami)) };
  }
}
