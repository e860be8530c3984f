import { proxy, type Remote, wrap } from "comlink";
import { workerCount } from "./detector/device.ts";
import { type DetectorFiles, type Download, downloadDetector, downloadHandModel } from "./detector/download.ts";
import { fail } from "./failure.ts";
import type { FilmFacts } from "./film/film.ts";
import type { Point } from "./geometry.ts";
import type { Listener, Pass } from "./scan.ts";
import type { WorkerApi } from "./scan.worker.ts";
import type { PoseFrame } from "./tracking.ts";

/** Workers on one film. Each goes by a number below `count`, and takes one call at a time. */
export interface Workers {
  readonly count: number;
  open(): Promise<FilmFacts>;
  /** Before any of the calls below. */
  loadDetector(download: Download): Promise<void>;
  loadHandModel(download: Download): Promise<void>;
  personAt(time: number, point: Point): Promise<PoseFrame | undefined>;
  scan(worker: number, pass: Pass, listener: Listener): Promise<void>;
  findHands(worker: number, frames: readonly PoseFrame[], listener: Listener): Promise<void>;
  /** Ends all but so many, to give their memory back. A call starts them again. */
  keepOnly(count: number): void;
}

class Thread {
  readonly #worker = new Worker(new URL("./scan.worker.ts", import.meta.url), { type: "module" });
  readonly #api = wrap<WorkerApi>(this.#worker);
  /** A worker that has failed or been ended answers no call. */
  readonly #end = Promise.withResolvers<void>();
  readonly facts: Promise<FilmFacts>;
  #loaded: Promise<void> | undefined;

  constructor(file: File) {
    this.#worker.onerror = () => this.#end.resolve();
    this.facts = this.#orFailure(this.#api.open(file));
  }

  async call<Result>(files: DetectorFiles, ask: (api: Remote<WorkerApi>) => Promise<Result>): Promise<Result> {
    await this.facts;
    this.#loaded ??= this.#api.load(files);
    return this.#orFailure(this.#loaded.then(() => ask(this.#api)));
  }

  terminate(): void {
    this.#worker.terminate();
    this.#end.resolve();
  }

  #orFailure<Result>(answer: Promise<Result>): Promise<Result> {
    const failure = this.#end.promise.then(() => fail(this.#loaded ? "detector_crashed" : "detector_unreachable"));
    return Promise.race([answer, failure]);
  }
}

/** Each has a thread, a decoder and networks of its own, and starts with its first call. */
export function workersOn(file: File): Workers {
  const threads: Thread[] = [];
  let files: DetectorFiles;
  let handModel: Uint8Array;
  const thread = (index: number) => {
    threads[index] ??= new Thread(file);
    return threads[index];
  };
  return {
    count: workerCount(navigator),
    open: () => thread(0).facts,
    async loadDetector(download) {
      files ??= await downloadDetector(download);
    },
    async loadHandModel(download) {
      handModel ??= await downloadHandModel(download);
    },
    personAt: (time, point) => thread(0).call(files, (api) => api.personAt(time, point)),
    scan: (worker, pass, listener) => thread(worker).call(files, (api) => api.scan(pass, proxy(listener))),
    findHands: (worker, frames, listener) =>
      thread(worker).call(files, (api) => api.findHands(handModel, files.runtime, frames, proxy(listener))),
    keepOnly(count) {
      for (const spare of threads.splice(count)) {
        spare?.terminate();
      }
    },
  };
}
