import { createEndpoint, proxy, type Remote, transfer, wrap } from "comlink";
import { fail } from "./failure.ts";
import type { FilmFacts } from "./film/film.ts";
import type { Projector } from "./film/film.worker.ts";
import type { Point } from "./follow/body.ts";
import type { PoseFrame } from "./observer.ts";
import type { Outcome, Pass } from "./scan.ts";
import type { Batch, StartScanner } from "./scan.worker.ts";

/** The page's side of the two workers: one decodes the film, and hands its frames to the other, which detects. */
export class Crew {
  readonly #filmWorker = new Worker(new URL("./film/film.worker.ts", import.meta.url), { type: "module" });
  readonly #scanWorker = new Worker(new URL("./scan.worker.ts", import.meta.url), { type: "module" });
  readonly #projector = wrap<Projector>(this.#filmWorker);
  #scanner: Awaited<ReturnType<Remote<StartScanner>>> | undefined;
  /** Settles only if a worker fails, for then its calls never do. */
  readonly #failure = new Promise((resolve) => {
    this.#filmWorker.onerror = resolve;
    this.#scanWorker.onerror = resolve;
  }).then(() => fail(this.#scanner ? "detector_crashed" : "detector_unreachable"));

  open(file: File): Promise<FilmFacts> {
    return this.#call(this.#projector.open(file));
  }

  /** Progress runs from 0 to 1. */
  async loadDetector(onProgress: (done: number) => void): Promise<void> {
    const port = await this.#projector[createEndpoint]();
    const start = wrap<StartScanner>(this.#scanWorker);
    this.#scanner = await this.#call(start(transfer(port, [port]), document.baseURI, proxy(onProgress)));
  }

  scan(pass: Pass, onBatch: (batch: Batch) => void): Promise<Outcome> {
    return this.#call(this.#scanner?.scan(pass, proxy(onBatch)));
  }

  personAt(time: number, point: Point): Promise<PoseFrame | undefined> {
    return this.#call(this.#scanner?.personAt(time, point));
  }

  stop(): void {
    this.#scanner?.stop();
  }

  dismiss(): void {
    this.#filmWorker.terminate();
    this.#scanWorker.terminate();
  }

  #call<Result>(answer: Promise<Result> | undefined): Promise<Result> {
    return Promise.race([answer ?? fail("detector_crashed"), this.#failure]);
  }
}
