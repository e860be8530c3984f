export async function readCoreBinary(): Promise<Uint8Array> {
  const response = await fetch(new URL("../core/sugatami.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`Cannot load ${response.url}: HTTP ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
