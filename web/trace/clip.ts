import { proxy } from "comlink";
import type { Bundle } from "../engine/bundle.ts";
import { inChunks } from "../engine/chunks.ts";
import { WorkerClient } from "../engine/client.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Entry } from "../intake/entry.ts";
import { type Request, solveKey } from "./request.ts";
import type { ClipFacts, TraceApi, Traced } from "./trace.worker.ts";

type OnProgress = (share: number | undefined) => void;

/** The keypoint files of one clip, and the worker that reads and solves them. */
export class RemoteClip {
  readonly files: readonly Entry[];
  /** Known once it has been read. */
  facts: ClipFacts | undefined;
  readonly #worker = new WorkerClient<TraceApi>(
    () => new Worker(new URL("./trace.worker.ts", import.meta.url), { type: "module" }),
  );
  #bundles: Bundle[] | undefined;
  /** Stopping the worker loses its results, so a solve goes on for as long as any request wants it. */
  #solve = { key: "", wanted: new AbortController() };

  constructor(files: readonly Entry[]) {
    this.files = files;
  }

  async read(signal: AbortSignal, onProgress: OnProgress): Promise<Outcome<ClipFacts>> {
    const { value: bundles, problem } = await this.#bundle(signal, onProgress);
    const read = problem ? { problem } : await this.#worker.run(signal, (api) => api.read(bundles, proxy(onProgress)));
    this.facts = read.value;
    return read;
  }

  /** Ends a solve that this request has no use for. */
  async trace(request: Request, signal: AbortSignal, onProgress: OnProgress): Promise<Outcome<Traced>> {
    const key = solveKey(request);
    if (key !== this.#solve.key) {
      this.stop();
      this.#solve.key = key;
    }
    return this.traceAlso(request, signal, onProgress);
  }

  /** Waits for whatever is being solved. */
  async traceAlso(request: Request, signal: AbortSignal, onProgress?: OnProgress): Promise<Outcome<Traced>> {
    const { value: bundles, problem } = await this.#bundle(signal, onProgress);
    if (problem) {
      return { problem };
    }
    const made = await this.#worker.run<Traced | undefined>(this.#solve.wanted.signal, async (api) =>
      signal.aborted ? { value: undefined } : api.trace(bundles, request, onProgress && proxy(onProgress)),
    );
    signal.throwIfAborted();
    return made as Outcome<Traced>;
  }

  stop(): void {
    this.#solve.wanted.abort();
    this.#solve = { key: "", wanted: new AbortController() };
  }

  dispose(): void {
    this.stop();
    this.#worker.end();
  }

  async #bundle(signal: AbortSignal, onProgress?: OnProgress): Promise<Outcome<Bundle[]>> {
    const bundles = this.#bundles ?? [];
    const chunks = this.#bundles ? [] : inChunks(this.files);
    for (const chunk of chunks) {
      onProgress?.(bundles.length / chunks.length);
      const joined = await this.#worker.run(signal, (api) => api.bundle(chunk));
      if (joined.problem) {
        return joined;
      }
      bundles.push(joined.value);
    }
    this.#bundles = bundles;
    return { value: bundles };
  }
}
