// What the page is doing. The jobs' own code is not needed before the first file, so it loads with that.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { inWorker } from "../engine/client.ts";
import { type Refused, unexpected } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import type { Entry } from "../intake/entry.ts";
import { ModelChoice } from "../model/choice.ts";
import type { Playhead } from "../playback/playhead.ts";

interface Shown {
  readonly job: { readonly playhead: Playhead; dispose(): void };
  readonly view: JSX.Element;
}

export const current = signal<Shown | undefined>(undefined);
export const model = new ModelChoice();
export const intake = new Task();
/** What could not be opened of the latest files. */
export const refused = signal<readonly Refused[]>([]);

export function show(next: Shown | undefined): void {
  current.peek()?.job.dispose();
  current.value = next;
}

export function goHome(): void {
  intake.run(async () => {
    refused.value = [];
    show(undefined);
  });
}

/**
 * Works out the job from the files, and starts it. A model alone joins the job at hand. With `joins`, so does one
 * motion on a centre track, which may have taken long to make.
 */
export function open(files: Entry[] | Promise<Entry[]>, { joins = false } = {}): Promise<void> {
  return intake.run(async (signal) => {
    refused.value = [];
    try {
      const given = await files;
      const [{ value: found, problem }, { dispatch }] = await Promise.all([
        inWorker(signal, (api) => api.survey(given)),
        import("./dispatch.tsx"),
      ]);
      signal.throwIfAborted();
      refused.value = found ? await dispatch({ given, found, joins }, signal) : [{ problem }];
    } catch (error) {
      signal.throwIfAborted();
      refused.value = [{ problem: unexpected(error) }];
    }
  });
}

export function chooseModel(entry: Entry | undefined): void {
  if (entry) {
    intake.run((signal) => model.choose(entry, signal));
  }
}
