export async function readCoreBinary(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`Cannot load ${response.url}: HTTP ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
