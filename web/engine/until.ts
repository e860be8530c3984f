import { effect } from "@preact/signals";

/** Waits until `isSo`, which reads signals, holds. Rejects if `signal` aborts first. */
export async function until(isSo: () => boolean, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const abort = (): void => reject(signal.reason);
  signal.addEventListener("abort", abort);
  const stop = effect(() => (isSo() ? resolve() : undefined));
  await promise.finally(() => {
    stop();
    signal.removeEventListener("abort", abort);
  });
}
