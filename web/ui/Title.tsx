import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";
import { Icon, type IconName } from "./Icon.tsx";

/** A job's heading. It takes the focus, so that keyboard and screen reader arrive next to the result. */
export function Title({ icon, job, name }: { icon: IconName; job: Words; name: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <h1 class="title" ref={heading} tabIndex={-1}>
      <small>
        <Icon name={icon} />
        {say(job)}
      </small>{" "}
      {name}
    </h1>
  );
}
