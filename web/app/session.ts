// What the page is doing. The jobs' own code is not needed before the first file, so it loads with that.
import { signal } from "@preact/signals";
import type { CodePage } from "sugatami";
import { WorkerClient } from "../engine/client.ts";
import { problemOf } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { language, say, type Text } from "../i18n/index.ts";
import { lookUpSizes } from "../intake/collect.ts";
import type { Entry } from "../intake/entry.ts";
import type { Opener, Route } from "../intake/opener.ts";
import { ModelChoice } from "../model/choice.ts";
import type { Workspace } from "../model/workspace.ts";
import type { Remarks, Shown } from "./page.ts";
import type { Api } from "./worker.ts";

export const current = signal<Shown | undefined>(undefined);
export const engine = new WorkerClient<Api>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
export const opener: Opener = { task: new Task(), open };
export const workspace: Workspace<Api> = { inWorker: engine.run, model: new ModelChoice(engine.run), opener };
const noRemarks: Remarks = { refused: [], notes: [] };
export const remarks = signal(noRemarks);
export const codePage = signal<CodePage>(language.peek() === "zh" ? "gbk" : "shift_jis");
/** The latest files, if a zip among them has names that depend on `codePage`. */
export const codedZip = signal<{ example: string; given: Entry[]; route: Route } | undefined>(undefined);

function forgetLatest(): void {
  remarks.value = noRemarks;
  codedZip.value = undefined;
}

const text = {
  discard: {
    en: "Leave this trace? Your changes to its contacts will be lost.",
    ja: "このトレースを閉じますか？ 接地の修正は失われます。",
    zh: "要关闭当前的结果吗？对着地所做的修改将会丢失。",
  },
} satisfies Text;

/** Whether the job at hand holds work of the user's own, which a slip must not throw away. */
export const hasEdits = (): boolean => current.peek()?.job.hasEdits?.() ?? false;

function show(next: Shown | undefined): void {
  if (hasEdits() && !confirm(say(text.discard))) {
    next?.job.dispose();
  } else {
    current.peek()?.job.dispose();
    current.value = next;
  }
  // So that Back leads to the first screen.
  if (current.peek() && !history.state) {
    history.pushState("job", "");
  }
}

export function goHome(): void {
  opener.task.run(async () => {
    forgetLatest();
    show(undefined);
  });
}

async function openNow(files: Entry[] | Promise<Entry[]>, route: Route, signal: AbortSignal): Promise<Remarks> {
  try {
    const given = await files;
    await lookUpSizes(given);
    const [{ value: found, problem }, { dispatch }] = await Promise.all([
      engine.run(signal, (api) => api.survey(given, codePage.peek())),
      import("./dispatch.tsx"),
    ]);
    signal.throwIfAborted();
    if (problem) {
      return { refused: [{ problem }], notes: [] };
    }
    codedZip.value = found.codedName ? { example: found.codedName, given, route } : codedZip.peek();
    return await dispatch({ given, found, route }, { workspace, current, show }, signal);
  } catch (error) {
    signal.throwIfAborted();
    return { refused: [{ problem: problemOf(error) }], notes: [] };
  }
}

/** The files that are being opened, and those that wait behind them. */
let line: { waiting: Parameters<typeof open>[]; signal: AbortSignal } | undefined;

/** Works out the job from the files, and starts it. Files that are still being opened are dealt with first. */
export async function open(files: Entry[] | Promise<Entry[]>, route?: Route): Promise<void> {
  if (line && !line.signal.aborted) {
    line.waiting.push([files, route]);
    return;
  }
  const waiting: Parameters<typeof open>[] = [[files, route]];
  await opener.task.run(async (signal) => {
    line = { waiting, signal };
    forgetLatest();
    for (let [next] = waiting; next; [next] = waiting) {
      const { refused, notes } = await openNow(next[0], next[1] ?? "picker", signal);
      signal.throwIfAborted();
      waiting.shift();
      remarks.value = { refused: [...remarks.value.refused, ...refused], notes: [...remarks.value.notes, ...notes] };
      if (refused.length + notes.length > 0) {
        scrollTo(0, 0);
      }
    }
    line = undefined;
  });
}

/** Opens the latest files again, with their zips' names read another way. */
export function reopenIn(choice: CodePage): void {
  codePage.value = choice;
  const latest = codedZip.peek();
  if (latest) {
    open(latest.given, latest.route);
  }
}
