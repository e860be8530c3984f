import { fail } from "../failure.ts";
import { detectorParts } from "./files.ts";

export type DetectorBytes = Record<keyof typeof detectorParts, ArrayBuffer>;

/** The service worker answers from the cache of this name, but it may not be running yet on a first visit. */
const cacheName = "detector";

async function fetchAndKeep(address: URL, size: number, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  // Private windows and full disks refuse storage, which only costs a second download.
  const cache = await caches.open(cacheName).catch(() => undefined);
  const kept = await cache?.match(address, { ignoreVary: true });
  const response = kept ?? (await fetch(address));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (!response.ok || bytes.byteLength < size) {
    await cache?.delete(address, { ignoreVary: true });
    fail("detector_unreachable");
  }
  if (!kept) {
    await cache?.put(address, new Response(bytes, response)).catch(() => undefined);
  }
  return bytes;
}

/** Fetches the detector's files and keeps them for offline use. Progress runs from 0 to 1. */
export async function downloadDetector(folder: URL, onProgress: (done: number) => void): Promise<DetectorBytes> {
  const total = Object.values(detectorParts).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(1, received / total));
  };
  const parts = Object.entries(detectorParts).map(async ([part, { name, size }]) => [
    part,
    await fetchAndKeep(new URL(name, folder), size, count),
  ]);
  return Object.fromEntries(await Promise.all(parts).catch(() => fail("detector_unreachable")));
}
