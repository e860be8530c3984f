// Making or opening a file is a call to the browser's own process, and there may be thousands. So small ones are joined.
import type { NamedFile } from "sugatami";

/** Files end to end. */
export interface Bundle {
  readonly blob: Blob;
  readonly parts: { name: string; size: number }[];
}

/** A worker's own, which the DOM's types lack. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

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
