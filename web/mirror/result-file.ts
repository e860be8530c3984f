import { nameOf } from "../intake/entry.ts";
import type { ResultFile } from "./mirror.worker.ts";

const files = new WeakMap<ResultFile, File>();

/** Made when it is first needed, since most results of a large batch are only ever zipped. */
export function fileOf(result: ResultFile): File {
  const { path, blob, start, end } = result;
  const file =
    files.get(result) ?? new File([blob.slice(start, end)], nameOf(path), { type: "application/octet-stream" });
  files.set(result, file);
  return file;
}
