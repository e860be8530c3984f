import type { JSX } from "preact";
import type { Task } from "../engine/task.ts";
import { TaskStatus } from "../ui/TaskStatus.tsx";

export function OpeningStatus({ task }: { task: Task }): JSX.Element {
  return <TaskStatus task={task} doing={{ en: "Opening…", ja: "開いています…", zh: "正在打开…" }} />;
}
