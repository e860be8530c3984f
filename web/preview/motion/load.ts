import { wrap } from "comlink";
import type { Motion, readMotion } from "./read.ts";

const loaded = new WeakMap<Uint8Array, Promise<Motion>>();

/** A long dance takes seconds to sort into tracks, and hundreds of megabytes that end with the worker. */
function readInWorker(file: Uint8Array): Promise<Motion> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Motion>((resolve, reject) => {
    worker.addEventListener("error", reject);
    wrap<typeof readMotion>(worker)(file).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Each file is read once, so changing an option reads only the new result. */
export function loadMotion(file: Uint8Array): Promise<Motion> {
  const motion = loaded.get(file) ?? readInWorker(file);
  loaded.set(file, motion);
  return motion;
}
