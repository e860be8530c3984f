import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { grouped } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";

/** All the names of which a sentence gives only the first few. They are drawn once it is opened. */
export function NameList({ names }: { names: readonly string[] }): JSX.Element {
  const isOpen = useSignal(false);
  const count = grouped(names.length);
  return (
    <details
      class="name-list"
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{say({ en: `Show all ${count}`, ja: `${count} 個すべてを表示`, zh: `显示全部 ${count} 个` })}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul tabIndex={0}>{isOpen.value && names.map((name) => <li key={name}>{name}</li>)}</ul>
    </details>
  );
}
