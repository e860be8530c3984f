import type { JSX } from "preact";
import type { Task } from "../engine/task.ts";
import { say, type Text, type Words } from "../i18n/index.ts";

const text = {
  cancel: { en: "Cancel", ja: "キャンセル", zh: "取消" },
  cancelled: { en: "Cancelled.", ja: "キャンセルしました。", zh: "已取消。" },
  retry: { en: "Start again", ja: "やり直す", zh: "重新开始" },
} satisfies Text;

/** Progress with a way to cancel, and then a way to start again. */
export function TaskStatus({ task, doing }: { task: Task; doing: Words }): JSX.Element | null {
  if (task.state.value === "idle") {
    return null;
  }
  const running = task.state.value === "running";
  return (
    <div class="task">
      <div>
        <span role="status">{say(running ? doing : text.cancelled)}</span>
        {running && <ProgressBar share={task.progress.value} label={say(doing)} />}
      </div>
      <button type="button" class="button" onClick={() => (running ? task.cancel() : task.retry())}>
        {say(running ? text.cancel : text.retry)}
      </button>
    </div>
  );
}

export function ProgressBar({ share, label }: { share: number | undefined; label: string }): JSX.Element {
  // A bar is indeterminate only while it has never had a value.
  return share === undefined ? (
    <progress key="unknown" aria-label={label} />
  ) : (
    <progress aria-label={label} value={share} />
  );
}
