import { wrap } from "comlink";
import type { Bundle } from "../engine/bundle.ts";
import { oneCall } from "../engine/one-call.ts";
import type { Outcome } from "../engine/outcome.ts";
import { text } from "./text.ts";
import type { Zip } from "./zip.worker.ts";

/** In a worker of its own, so that new files need not wait for it, and the first load need not hold its code. */
export async function zip(bundles: Bundle[], name: string, signal: AbortSignal): Promise<Outcome<File>> {
  const worker = new Worker(new URL("./zip.worker.ts", import.meta.url), { type: "module" });
  try {
    return { value: await oneCall(worker, wrap<Zip>(worker)(bundles, name), signal) };
  } catch (error) {
    signal.throwIfAborted();
    return { problem: { words: text.notZipped(String(error)) } };
  }
}
