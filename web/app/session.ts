// What the page is doing. The jobs' own code is not needed before the first file, so it loads with that.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { inWorker } from "../engine/client.ts";
import { problemOf, type Refused } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { say, type Text } from "../i18n/index.ts";
import { lookUpSizes } from "../intake/collect.ts";
import type { Entry } from "../intake/entry.ts";
import { ModelChoice } from "../model/choice.ts";
import type { Playhead } from "../playback/playhead.ts";

interface Shown {
  readonly job: { readonly playhead: Playhead; isCostly?(): boolean; dispose(): void };
  readonly view: JSX.Element;
}

export const current = signal<Shown | undefined>(undefined);
export const model = new ModelChoice();
export const intake = new Task();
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

export function show(next: Shown | undefined): void {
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
  intake.run(async () => {
    refused.value = [];
    show(undefined);
  });
}

/** How files came: through a picker for any file, through the model's picker, or by a drop. */
export type Route = "picker" | "model" | "drop";

/** Works out the job from the files, and starts it. */
export function open(files: Entry[] | Promise<Entry[]>, route: Route = "picker"): Promise<void> {
  return intake.run(async (signal) => {
    refused.value = [];
    try {
      const given = await files;
      await lookUpSizes(given);
      const [{ value: found, problem }, { dispatch }] = await Promise.all([
        inWorker(signal, (api) => api.survey(given)),
        import("./dispatch.tsx"),
      ]);
      signal.throwIfAborted();
      refused.value = found ? await dispatch({ given, found, route }, signal) : [{ problem }];
    } catch (error) {
      signal.throwIfAborted();
      refused.value = [{ problem: problemOf(error) }];
    }
    if (refused.value.length > 0) {
      scrollTo(0, 0);
    }
  });
}

export function chooseModel(entry: Entry | undefined): void {
  if (entry) {
    intake.run((signal) => model.choose(entry, signal));
  }
}
