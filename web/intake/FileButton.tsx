import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { fromFiles } from "./collect.ts";
import type { Entry } from "./entry.ts";

interface Props {
  readonly onPick: (entries: Entry[]) => void;
  readonly folder?: boolean;
  readonly accept?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function FileButton({ onPick, folder, accept, class: look = "button", children }: Props): JSX.Element {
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
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept}
        onChange={onChange}
        {...{ webkitdirectory: folder }}
      />
      <button type="button" class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
    </>
  );
}
