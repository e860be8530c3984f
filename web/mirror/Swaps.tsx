import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Swap } from "sugatami";
import { say } from "../i18n/index.ts";
import { text } from "./text.ts";

/** Each renaming once, with a pair that trades names on one line. Past `most` lines, the rest wait for a click. */
export function Swaps({ swaps, most = Infinity }: { swaps: readonly Swap[]; most?: number }): JSX.Element {
  const limit = useSignal(most);
  const showAll = (): void => {
    limit.value = Infinity;
  };
  const lines = new Map<string, { from: string; to: string; mutual: boolean }>();
  for (const { from, to } of swaps) {
    const opposite = lines.get(`${to}\0${from}`);
    if (opposite) {
      opposite.mutual = true;
    } else if (!lines.has(`${from}\0${to}`)) {
      lines.set(`${from}\0${to}`, { from, to, mutual: false });
    }
  }
  return (
    <>
      <ul class="swaps" lang="ja">
        {[...lines].slice(0, limit.value).map(([key, { from, to, mutual }]) => (
          <li key={key}>
            {from} <i>{mutual ? "⇄" : "→"}</i> {to}
          </li>
        ))}
      </ul>
      {lines.size > limit.value && (
        <button type="button" class="button quiet" onClick={showAll}>
          {say(text.more)} (+{lines.size - limit.value})
        </button>
      )}
    </>
  );
}
