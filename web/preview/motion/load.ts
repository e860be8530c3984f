import { wrap } from "comlink";
import { oneCall } from "../../engine/one-call.ts";
import type { Motion, readMotion } from "./read.ts";

interface Reading {
  readonly motion: Promise<Motion>;
  abandon(): void;
}

/** A long dance takes seconds to sort into tracks, and hundreds of megabytes that end with the worker. */
function readInWorker(file: Blob): Reading {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const wanted = new AbortController();
  return {
    motion: oneCall(worker, wrap<typeof readMotion>(worker)(file), wanted.signal),
    abandon: () => wanted.abort(),
  };
}

/** Keeps the motions that are on the stage and no others, so changing an option reads only the new result. */
export class MotionLoader {
  #readings = new Map<Blob, Reading>();

  /** The motions of each pane, less those that cannot be read. */
  async load(panes: readonly (readonly Blob[])[]): Promise<Motion[][]> {
    const before = this.#readings;
    const readings = new Map(panes.flat().map((file) => [file, before.get(file) ?? readInWorker(file)]));
    this.#readings = readings;
    for (const [file, { abandon }] of before) {
      if (!readings.has(file)) {
        abandon();
      }
    }
    const read = await Promise.all(
      panes.map((files) => Promise.allSettled(files.map((file) => (readings.get(file) as Reading).motion))),
    );
    return read.map((pane) => pane.flatMap((file) => ("value" in file ? [file.value] : [])));
  }
}
