// Opening a file takes a millisecond, and a clip has a file a frame. So they are joined once, not opened for each solve.
import type { NamedFile } from "sugatami";
import { attempt, checkReadable, readNow } from "../engine/library.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Entry } from "../intake/entry.ts";

/** Files end to end. */
export interface Bundle {
  readonly blob: Blob;
  readonly parts: { name: string; size: number }[];
}

const mostJoinedBytes = 2 ** 20;

export const bundle = (entries: Entry[]): Promise<Outcome<Bundle[]>> =>
  attempt(async () => {
    const part = ({ path, file }: Entry): Bundle["parts"][0] => ({ name: path, size: file.size });
    const small = entries.filter(({ file }) => file.size <= mostJoinedBytes);
    const large = entries.filter(({ file }) => file.size > mostJoinedBytes);
    for (const { path, file } of large) {
      checkReadable(file, path);
    }
    const joined = new Blob(await Promise.all(small.map(({ file }) => file.arrayBuffer())));
    return [
      { blob: joined, parts: small.map(part) },
      ...large.map((entry) => ({ blob: entry.file, parts: [part(entry)] })),
    ];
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
          open = open?.blob === blob ? open : { blob, buffer: readNow(blob) };
          return new Uint8Array(open.buffer, start, size);
        },
      };
    });
  });
}
