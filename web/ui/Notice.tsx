import type { ComponentChildren, JSX } from "preact";
import type { Note } from "../engine/outcome.ts";
import { say } from "../i18n/index.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  readonly tone: "note" | "problem";
  /** The file that it concerns. */
  readonly about?: string | undefined;
  /** Buttons for the cure. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Notice({ tone, about, action, children }: Props): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "problem" ? "alert" : undefined}>
      <Icon name={tone} />
      <div>
        {about && <b>{about}</b>}
        <p>{children}</p>
        {action && <div class="actions">{action}</div>}
      </div>
    </div>
  );
}

export function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ words }) => (
        <Notice key={words.en} tone="note">
          {say(words)}
        </Notice>
      ))}
    </>
  );
}
