// The page's side of the worker. Calls run one at a time, so ending the worker cancels one call and no other.
import { type Remote, wrap } from "comlink";
import { type Outcome, type Problem, unexpected } from "./outcome.ts";
import type { Api } from "./worker.ts";

interface Connection {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Settles only if the worker fails. */
  readonly failure: Promise<Outcome<never>>;
}

type Call<T> = (api: Remote<Api>) => Promise<Outcome<T>>;

const stopped: Problem = {
  words: {
    en: "The work stopped unexpectedly. Give the file again; if it is large, close other programs first.",
    ja: "処理が途中で止まりました。もう一度ファイルを選んでください。大きなファイルのときは、先にほかのアプリを閉じてください。",
    zh: "处理意外中断了。请重新选择文件；如果文件较大，请先关闭其他程序。",
  },
};

let connection: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();

function connect(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<Outcome<never>>((resolve) =>
    worker.addEventListener("error", (event) => {
      disconnect();
      // A script that could not be fetched gives no message.
      resolve({ problem: event.message ? stopped : unexpected("Worker") });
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

async function runNow<T>(signal: AbortSignal, call: Call<T>): Promise<Outcome<T>> {
  signal.throwIfAborted();
  const { api, failure } = warmUp();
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
    disconnect();
  }
  signal.throwIfAborted();
  return outcome as Outcome<T>;
}

/** Rejects only when `signal` aborts; every other failure is an outcome. */
export function inWorker<T>(signal: AbortSignal, call: Call<T>): Promise<Outcome<T>> {
  const outcome = queue.then(() => runNow(signal, call));
  queue = outcome.catch(() => {});
  return outcome;
}
