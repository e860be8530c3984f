import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { oneCall } from "../../engine/one-call.ts";
import type { Timing } from "../../playback/timing.ts";
import type { Peaks, SoundApi } from "./sound.worker.ts";

/** A video's sound, decoded off the page's thread. */
export class Sound {
  /** Unset until it is measured, and for good if there is no sound. */
  readonly peaks = signal<Peaks | undefined>(undefined);
  readonly #file: File;
  readonly #disposed = new AbortController();
  #measuring: Promise<void> | undefined;

  constructor(file: File) {
    this.#file = file;
  }

  measure(): void {
    this.#measuring ??= this.#call((api) => api.measure(this.#file)).then(
      (peaks) => {
        this.peaks.value = peaks;
      },
      // Tracing needs no sound, so a damaged one is as good as none.
      () => {},
    );
  }

  /** Up to second `end` of the video. */
  toWav(timing: Timing, end: number): Promise<Blob> {
    return this.#call((api) => api.toWav(this.#file, timing, end));
  }

  dispose(): void {
    this.#disposed.abort();
  }

  #call<T>(call: (api: Remote<SoundApi>) => Promise<T>): Promise<T> {
    const worker = new Worker(new URL("./sound.worker.ts", import.meta.url), { type: "module" });
    return oneCall(worker, call(wrap<SoundApi>(worker)), this.#disposed.signal);
  }
}
