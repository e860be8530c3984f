// What the page is doing, and how new files change that.
import { signal } from "@preact/signals";
import { inWorker } from "../engine/client.ts";
import type { Problem } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import type { Entry } from "../intake/entry.ts";
import { MirrorJob } from "../mirror/job.ts";
import { ModelChoice } from "../model/choice.ts";

export const job = signal<MirrorJob | undefined>(undefined);
export const model = new ModelChoice();
export const intake = new Task();
export const intakeProblem = signal<Problem | undefined>(undefined);

export function begin(next: MirrorJob | undefined): void {
  job.peek()?.dispose();
  job.value = next;
}

/** Works out the job from the files, and starts it. A model alone joins the job at hand. */
export function open(entries: Entry[] | Promise<Entry[]>): Promise<void> {
  return intake.run(async (signal) => {
    const listed = await entries;
    const { value: found, problem } = await inWorker(signal, (api) => api.survey(listed));
    intakeProblem.value = problem;
    if (!found) {
      return;
    }
    if (found.models.length > 0) {
      await model.offer(found.models, found.others, signal);
    }
    const motions = found.motions.length + found.models.length > 0 ? found.motions : found.others;
    if (motions.length > 0) {
      begin(new MirrorJob(motions, model));
    }
  });
}

export function chooseModel(entry: Entry | undefined): void {
  if (entry) {
    intake.run((signal) => model.choose(entry, signal));
  }
}
