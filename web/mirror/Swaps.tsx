import type { JSX } from "preact";
import type { Swap } from "sugatami";

/** Each renaming once, with a pair that trades names on one line. */
export function Swaps({ swaps }: { swaps: readonly Swap[] }): JSX.Element {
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
    <ul class="swaps" lang="ja">
      {Array.from(lines, ([key, { from, to, mutual }]) => (
        <li key={key}>
          {from} <i>{mutual ? "⇄" : "→"}</i> {to}
        </li>
      ))}
    </ul>
  );
}
