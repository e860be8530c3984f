// What the page is doing. The jobs' own code is not needed before the first file, so it loads with that.
import { signal } from "@preact/signals";
import { WorkerClient } from "../engine/client.ts";
import { problemOf, type Refused } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { say, type Text } from "../i18n/index.ts";
import { lookUpSizes } from "../intake/collect.ts";
import type { Entry } from "../intake/entry.ts";
import type { Opener, Route } from "../intake/opener.ts";
import { ModelChoice } from "../model/choice.ts";
import type { Workspace } from "../model/workspace.ts";
import type { Shown } from "./dispatch.tsx";
import type { Api } from "./worker.ts";

export const current = signal<Shown | undefined>(undefined);
export const engine = new WorkerClient<Api>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
export const opener: Opener = { task: new Task(), open };
export const workspace: Workspace<Api> = { inWorker: engine.run, model: new ModelChoice(engine.run), opener };
/** What could not be opened of the latest files. */
export const refused = signal<readonly Refused[]>([]);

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
    refused.value = [];
    show(undefined);
  });
}

/** Works out the job from the files, and starts it. */
export function open(files: Entry[] | Promise<Entry[]>, route: Route = "picker"): Promise<void> {
  return opener.task.run(async (signal) => {
    refused.value = [];
    try {
      const given = await files;
      await lookUpSizes(given);
      const [{ value: found, problem }, { dispatch }] = await Promise.all([
        engine.run(signal, (api) => api.survey(given)),
        import("./dispatch.tsx"),
      ]);
      signal.throwIfAborted();
      refused.value = found
        ? await dispatch({ given, found, route }, { workspace, current, show }, signal)
        : [{ problem }];
    } catch (error) {
      signal.throwIfAborted();
      refused.value = [{ problem: problemOf(error) }];
    }
    if (refused.value.length > 0) {
      scrollTo(0, 0);
    }
  });
}
