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
    en: "Leave this video? Unless you have saved its keypoints, they will have to be found again.",
    ja: "この動画を閉じますか？ キーポイントを保存していない場合、解析はやり直しになります。",
    zh: "要关闭这段视频吗？如果尚未保存关键点，之后需要重新分析。",
  },
} satisfies Text;

/** Whether the job at hand took long enough that leaving it by a slip would hurt. */
export const isCostly = (): boolean => current.peek()?.job.isCostly?.() ?? false;

function show(next: Shown | undefined): void {
  if (isCostly() && !confirm(say(text.discard))) {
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

/** Works out the job from the files, and starts it. */
export function open(files: Entry[] | Promise<Entry[]>, route: Route = "picker"): Promise<void> {
  return opener.task.run(async (signal) => {
    forgetLatest();
    try {
      const given = await files;
      await lookUpSizes(given);
      const [{ value: found, problem }, { dispatch }] = await Promise.all([
        engine.run(signal, (api) => api.survey(given, codePage.peek())),
        import("./dispatch.tsx"),
      ]);
      signal.throwIfAborted();
      codedZip.value = found?.codedName ? { example: found.codedName, given, route } : undefined;
      remarks.value = found
        ? await dispatch({ given, found, route }, { workspace, current, show }, signal)
        : { refused: [{ problem }], notes: [] };
    } catch (error) {
      signal.throwIfAborted();
      remarks.value = { refused: [{ problem: problemOf(error) }], notes: [] };
    }
    if (remarks.value.refused.length + remarks.value.notes.length > 0) {
      scrollTo(0, 0);
    }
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
