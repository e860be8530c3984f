// The page's side of the worker. Calls run one at a time, so ending the worker cancels one call and no other.
import { type Remote, wrap } from "comlink";
import { type Outcome, unexpected } from "./outcome.ts";
import type { Api } from "./worker.ts";

interface Connection {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Settles only if the worker fails. */
  readonly failure: Promise<Outcome<never>>;
}

type Call<T> = (api: Remote<Api>) => Promise<Outcome<T>>;

let connection: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();

function connect(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<Outcome<never>>((resolve) =>
    worker.addEventListener("error", (event) => {
      disconnect();
      resolve({ problem: unexpected(event.message ?? "Worker") });
    }),
  );
  return { worker, api: wrap<Api>(worker), failure };
}

function disconnect(): void {
  connection?.worker.terminate();
  connection = undefined;
}

/** Starts the worker, so that the core is compiled by the time a file arrives. */
export function warmUp(): Connection {
  connection ??= connect();
  return connection;
}

function runNow<T>(signal: AbortSignal, call: Call<T>): Promise<Outcome<T>> {
  signal.throwIfAborted();
  const { api, failure } = warmUp();
  return new Promise((resolve, reject) => {
    const cancel = (): void => {
      disconnect();
      reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    Promise.race([call(api), failure])
      .then(resolve, (error) => resolve({ problem: unexpected(error) }))
      .finally(() => signal.removeEventListener("abort", cancel));
  });
}

/** Rejects only when `signal` aborts; every other failure is an outcome. */
export function inWorker<T>(signal: AbortSignal, call: Call<T>): Promise<Outcome<T>> {
  const outcome = queue.then(() => runNow(signal, call));
  queue = outcome.catch(() => {});
  return outcome;
}
