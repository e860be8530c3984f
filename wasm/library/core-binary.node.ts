import { readFile } from "node:fs/promises";

export function readCoreBinary(): Promise<Uint8Array> {
  return readFile(new URL("../core/sugatami.wasm", import.meta.url));
}
