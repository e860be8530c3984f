/** The answer of a worker that was started for one call. It ends, with its memory, on that answer or on `signal`. */
export function oneCall<T>(worker: Worker, answer: Promise<T>, signal: AbortSignal): Promise<T> {
  const over = new AbortController();
  return new Promise<T>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    worker.addEventListener("error", ({ message }) => reject(new Error(message ?? "Worker")));
    answer.then(resolve, reject);
  }).finally(() => {
    over.abort();
    worker.terminate();
  });
}
