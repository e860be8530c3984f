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

/** `cures` holds the controls that answer a note, by its code. */
export function Notes({
  notes,
  cures,
}: {
  notes: readonly Note[];
  cures?: Partial<Record<Note["code"], JSX.Element>>;
}): JSX.Element {
  return (
    <>
      {notes.map(({ code, words }) => (
        <Notice key={words.en} tone="note" action={cures?.[code]}>
          {say(words)}
        </Notice>
      ))}
    </>
  );
}
