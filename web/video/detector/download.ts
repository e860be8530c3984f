import { supportsFeature } from "@litertjs/core";
import { fail } from "../failure.ts";
import { mayUseGpu } from "./device.ts";
import { addressOf, type DetectorFile, detectorFolder, models, runtimes } from "./files.ts";
import type { Runtime } from "./network.ts";

export interface DetectorFiles {
  runtime: Runtime;
  people: Uint8Array;
  pose: Uint8Array;
}

export interface Download {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(done: number): void;
}

type Bytes = Uint8Array<ArrayBuffer>;

const urlOf = (file: DetectorFile): URL => new URL(addressOf(file), document.baseURI);

/** The service worker answers from the cache of this name, but it may not be running yet on a first visit. */
async function openCache(): Promise<Cache> {
  const cache = await caches.open("detector");
  const outdated = (await cache.keys()).filter(({ url }) => !url.includes(detectorFolder));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  return cache;
}

async function fetchAndKeep(file: DetectorFile, signal: AbortSignal, onBytes: (count: number) => void): Promise<Bytes> {
  const address = urlOf(file);
  // Private windows and full disks refuse storage, which only costs a second download.
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(address, { ignoreVary: true });
  const response = kept ?? (await fetch(address, { signal }));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (!response.ok || bytes.byteLength < file.size) {
    await cache?.delete(address, { ignoreVary: true });
    fail("detector_unreachable");
  }
  if (!kept) {
    await cache?.put(address, new Response(bytes, response)).catch(() => undefined);
  }
  return new Uint8Array(bytes);
}

/** Fetches files and keeps them for offline use. */
function fetchAll(files: readonly DetectorFile[], { signal, onProgress }: Download): Promise<Bytes[]> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(1, received / total));
  };
  return Promise.all(files.map((file) => fetchAndKeep(file, signal, count))).catch(() => fail("detector_unreachable"));
}

export async function downloadDetector(download: Download): Promise<DetectorFiles> {
  const { script, wasm } = (await supportsFeature("relaxedSimd")) ? runtimes.relaxed : runtimes.compatible;
  const files = await fetchAll([wasm, models.people, models.pose, script], download);
  const [binary, people, pose] = files as [Bytes, Bytes, Bytes];
  const runtime = {
    script: urlOf(script).href,
    wasm: await WebAssembly.compile(binary),
    mayUseGpu: mayUseGpu(navigator),
  };
  return { runtime, people, pose };
}

export const downloadHandModel = async (download: Download): Promise<Uint8Array> =>
  (await fetchAll([models.hand], download))[0] as Bytes;
