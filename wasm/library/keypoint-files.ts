// Hands the files of a clip to the core, one at a time.
import type { Refusal } from "#core";
import { type NamedFile, requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";
import type { ZipOptions } from "./zip/code-pages.js";
import { walkZip } from "./zip/walk.js";

/** One file, or the files of one clip in any order. Zips among them are unpacked an entry at a time. */
export type CenterInput = Uint8Array | Iterable<NamedFile>;

export interface KeypointSink extends Pick<Core, "identify"> {
  addKeypoints(name: string, bytes: Uint8Array): Refusal | undefined;
}

export interface CenterProgress {
  readonly stage: "reading" | "solving";
  /** Files read so far, zip entries included. */
  readonly files: number;
  /** From 0 to 1, while reading files that were given as an array, and once solving has begun. */
  readonly share: number | undefined;
}

/**
 * Keypoints often come with their video or its pictures. The start of such a file is enough for the core to set it
 * aside or refuse it, so this gives that start if the file is large, and else nothing.
 */
export function telltaleHead(
  judge: Pick<Core, "identify">,
  size: number,
  readHead: (length: number) => Uint8Array,
): Uint8Array | undefined {
  const [largeBytes, headBytes, signatureBytes] = [2 ** 20, 4096, 64];
  if (size <= largeBytes) {
    return undefined;
  }
  const head = readHead(headBytes);
  const kind = judge.identify(head);
  const isText = kind === "other" && !head.subarray(0, signatureBytes).includes(0);
  return isText || kind === "zip" ? undefined : head;
}

const zipStart = "P".charCodeAt(0);

/** Gives the number of files read. */
export function addKeypointFiles(
  core: KeypointSink,
  input: CenterInput,
  onProgress?: (progress: CenterProgress) => void,
  options: ZipOptions = {},
): number {
  const given = ArrayBuffer.isView(input) || !(Symbol.iterator in input) ? [{ name: "", bytes: input }] : input;
  const total = Array.isArray(given) ? given.length : undefined;
  let files = 0;
  let done = 0;
  const add = (name: string, bytes: Uint8Array, part: number): void => {
    unwrap<void>({ error: core.addKeypoints(name, bytes) });
    files += 1;
    onProgress?.({ stage: "reading", files, share: total && (done + part) / total });
  };
  for (const { name, bytes } of given) {
    // Among thousands of small files, a look at the first byte spares each a call into wasm.
    if (requireBytes(bytes)[0] === zipStart && core.identify(bytes) === "zip") {
      for (const file of walkZip(bytes, name, options)) {
        add(
          name ? `${name}/${file.name}` : file.name,
          telltaleHead(core, file.size, file.peek) ?? file.read(),
          file.share,
        );
      }
    } else {
      add(name, bytes, 1);
    }
    done += 1;
  }
  return files;
}
