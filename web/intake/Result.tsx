import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Task } from "../engine/task.ts";
import { say, type Words } from "../i18n/index.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { useKeptPress } from "../ui/kept-press.ts";
import { TaskStatus } from "../ui/TaskStatus.tsx";
import { OpeningStatus } from "./OpeningStatus.tsx";
import type { Opener } from "./opener.ts";

interface Props {
  readonly opener: Opener;
  readonly icon: IconName;
  readonly job: Words;
  readonly name: string;
  readonly task: Task;
  readonly doing: Words;
  /** The download or the refusal, which is shown only while it is up to date. */
  readonly outcome: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A job's first card. Its heading takes the focus, so that keyboard and screen reader arrive next to the result. */
export function Result({ opener, icon, job, name, task, doing, outcome, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const card = useRef<HTMLElement>(null);
  useKeptPress(card, task);
  const opening = opener.task.state.value === "running";
  return (
    <section class="result card group" ref={card}>
      <h1 class="title" ref={heading} tabIndex={-1}>
        <small>
          <Icon name={icon} />
          {say(job)}
        </small>{" "}
        {name}
      </h1>
      <OpeningStatus task={opener.task} />
      {!opening && <TaskStatus task={task} doing={doing} />}
      {!opening && task.state.value === "idle" && outcome}
      {children}
    </section>
  );
}
