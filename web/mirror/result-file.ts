import { nameOf } from "../intake/entry.ts";
import type { Mirrored } from "./mirror.worker.ts";

const files = new WeakMap<Mirrored, File>();

/** Made when it is first needed, since most results of a large batch are only ever zipped. */
export function fileOf(mirrored: Mirrored): File {
  const { path, blob, start, end } = mirrored;
  const file =
    files.get(mirrored) ?? new File([blob.slice(start, end)], nameOf(path), { type: "application/octet-stream" });
  files.set(mirrored, file);
  return file;
}
