import { readFile } from "node:fs/promises";

export function readCoreBinary(url: URL): Promise<Uint8Array> {
  return readFile(url);
}
