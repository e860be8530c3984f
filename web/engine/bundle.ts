// Making or opening a file is a call to the browser's own process, and there may be thousands. So small ones are joined.
import type { NamedFile } from "sugatami";
import type { Entry } from "../intake/entry.ts";
import { attempt, checkReadable } from "./library.ts";
import type { Outcome } from "./outcome.ts";

/** Files end to end. */
export interface Bundle {
  readonly blob: Blob;
  readonly parts: { name: string; size: number }[];
}

/** A worker's own, which the DOM's types lack. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Joins one run of `inChunks`. */
export const bundle = (entries: Entry[]): Promise<Outcome<Bundle>> =>
  attempt(async () => {
    const only = entries.length === 1 ? entries[0] : undefined;
    if (only) {
      checkReadable(only.file, only.path);
    }
    const blob = only?.file ?? new Blob(await Promise.all(entries.map(({ file }) => file.arrayBuffer())));
    return { blob, parts: entries.map(({ path, file }) => ({ name: path, size: file.size })) };
  });

/** A file's bytes are read when they are asked for, so that one bundle is in memory at a time. */
export function filesIn(bundles: readonly Bundle[]): NamedFile[] {
  let open: { blob: Blob; buffer: ArrayBuffer } | undefined;
  return bundles.flatMap(({ blob, parts }) => {
    let end = 0;
    return parts.map(({ name, size }) => {
      const start = end;
      end += size;
      return {
        name,
        get bytes() {
          open = open?.blob === blob ? open : { blob, buffer: new FileReaderSync().readAsArrayBuffer(blob) };
          return new Uint8Array(open.buffer, start, size);
        },
      };
    });
  });
}
