import type { JSX } from "preact";
import { intake } from "../app/session.ts";
import { TaskStatus } from "../ui/TaskStatus.tsx";

export function IntakeStatus(): JSX.Element {
  return <TaskStatus task={intake} doing={{ en: "Opening…", ja: "開いています…", zh: "正在打开…" }} />;
}
