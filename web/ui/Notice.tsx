import type { ComponentChildren, JSX } from "preact";
import type { Note } from "../engine/outcome.ts";
import { say, type Words } from "../i18n/index.ts";
import { Icon, IconButton } from "./Icon.tsx";
import { NameList } from "./NameList.tsx";

interface Props {
  readonly tone: "note" | "question" | "problem";
  /** The file that it concerns. */
  readonly about?: string | undefined;
  /** Those that the text refers to. */
  readonly names?: readonly string[] | undefined;
  /** Buttons for the cure. */
  readonly action?: ComponentChildren;
  readonly onDismiss?: () => void;
  readonly children: ComponentChildren;
}

const dismiss: Words = { en: "Dismiss", ja: "閉じる", zh: "关闭" };

export function Notice({ tone, about, names = [], action, onDismiss, children }: Props): JSX.Element {
  const isCutShort = typeof children === "string" && names.some((name) => !children.includes(name));
  return (
    <div class={`notice ${tone}`} role={tone === "problem" ? "alert" : undefined}>
      <Icon name={tone} />
      <div>
        {about && <b>{about}</b>}
        <p>{children}</p>
        {isCutShort && <NameList names={names} />}
        {action && <div class="actions">{action}</div>}
      </div>
      {onDismiss && <IconButton icon="close" label={say(dismiss)} onClick={onDismiss} />}
    </div>
  );
}

/** `cures` holds the controls that answer a note, by its code. */
export function Notes({
  notes,
  cures,
}: {
  notes: readonly Note[];
  cures?: Partial<Record<Note["code"], ComponentChildren>>;
}): JSX.Element {
  return (
    <>
      {notes.map(({ code, words, names }) => (
        <Notice key={words.en} tone="note" names={names} action={cures?.[code]}>
          {say(words)}
        </Notice>
      ))}
    </>
  );
}
