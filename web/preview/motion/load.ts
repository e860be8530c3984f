import { wrap } from "comlink";
import { oneCall } from "../../engine/one-call.ts";
import type { Motion, readMotion } from "./read.ts";

/** For each pane, for each of its dancers, what that dancer plays at once. */
export type Panes<T> = readonly (readonly (readonly T[])[])[];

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

  /** Files that cannot be read are left out. */
  async load(panes: Panes<Blob>): Promise<Panes<Motion>> {
    const before = this.#readings;
    const readings = new Map(panes.flat(2).map((file) => [file, before.get(file) ?? readInWorker(file)]));
    this.#readings = readings;
    for (const [file, { abandon }] of before) {
      if (!readings.has(file)) {
        abandon();
      }
    }
    const motionsOf = async (files: readonly Blob[]): Promise<Motion[]> => {
      const read = await Promise.allSettled(files.map((file) => (readings.get(file) as Reading).motion));
      return read.flatMap((file) => ("value" in file ? [file.value] : []));
    };
    return Promise.all(panes.map((dancers) => Promise.all(dancers.map(motionsOf))));
  }
}
