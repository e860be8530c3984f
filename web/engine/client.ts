// The page's side of a worker. Calls run one at a time, so ending the worker cancels one call and no other.
import { type Remote, wrap } from "comlink";
import { type Outcome, type Problem, unexpected } from "./outcome.ts";

interface Connection<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Settles only if the worker fails. */
  readonly failure: Promise<Outcome<never>>;
}

type Call<Api, T> = (api: Remote<Api>) => Promise<Outcome<T>>;

/** Rejects only when `signal` aborts; every other failure is an outcome. */
export type InWorker<Api> = <T>(signal: AbortSignal, call: Call<Api, T>) => Promise<Outcome<T>>;

const stopped: Problem = {
  words: {
    en: "The work stopped unexpectedly. Give the file again; if it is large, close other programs first.",
    ja: "処理が途中で止まりました。もう一度ファイルを選んでください。大きなファイルのときは、先にほかのアプリを閉じてください。",
    zh: "处理意外中断了。请重新选择文件；如果文件较大，请先关闭其他程序。",
  },
};

export class WorkerClient<Api> {
  readonly #start: () => Worker;
  #connection: Connection<Api> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(start: () => Worker) {
    this.#start = start;
  }

  readonly run: InWorker<Api> = (signal, call) => {
    const outcome = this.#queue.then(() => this.#runNow(signal, call));
    this.#queue = outcome.catch(() => {});
    return outcome;
  };

  /** Starts the worker, so that the core is compiled by the time a file arrives. */
  warmUp(): Connection<Api> {
    this.#connection ??= this.#connect();
    return this.#connection;
  }

  /** Frees the worker's memory. The next call starts another. */
  end(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }

  #connect(): Connection<Api> {
    const worker = this.#start();
    const failure = new Promise<Outcome<never>>((resolve) =>
      worker.addEventListener("error", (event) => {
        this.end();
        // A script that could not be fetched gives no message.
        resolve({ problem: event.message ? stopped : unexpected("Worker") });
      }),
    );
    return { worker, api: wrap<Api>(worker), failure };
  }

  async #runNow<T>(signal: AbortSignal, call: Call<Api, T>): Promise<Outcome<T>> {
    signal.throwIfAborted();
    const { api, failure } = this.warmUp();
    const answer = call(api).catch((error): Outcome<T> => ({ problem: unexpected(error) }));
    const outcome = await new Promise<Outcome<T> | undefined>((resolve) => {
      const cancel = (): void => resolve(undefined);
      signal.addEventListener("abort", cancel);
      Promise.race([answer, failure])
        .then(resolve)
        .finally(() => signal.removeEventListener("abort", cancel));
    });
    // A worker keeps for good whatever it failed to load, so it outlives only a refusal.
    if (!outcome || (outcome.problem && !outcome.problem.code)) {
      this.end();
    }
    signal.throwIfAborted();
    return outcome as Outcome<T>;
  }
}
