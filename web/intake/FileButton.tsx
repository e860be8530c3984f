import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { fromFiles } from "./collect.ts";
import type { Entry } from "./entry.ts";

interface Props {
  readonly onPick: (entries: Entry[]) => void;
  readonly folder?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** It filters by no extension, since iOS then greys out every file of a kind that it does not know. */
export function FileButton({ onPick, folder, class: look = "button", children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const entries = fromFiles(currentTarget.files ?? []);
    // Otherwise picking the same file again would go unnoticed.
    currentTarget.value = "";
    if (entries.length > 0) {
      onPick(entries);
    }
  };
  return (
    <>
      <input ref={input} type="file" hidden multiple onChange={onChange} {...{ webkitdirectory: folder }} />
      <button type="button" class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
    </>
  );
}
