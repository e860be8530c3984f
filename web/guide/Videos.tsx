import type { ComponentChildren, JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";
import { text } from "./text.ts";

/** A dancer 64 tall, standing at x, y. */
function Dancer({ x, y, size = 1 }: { x: number; y: number; size?: number }): JSX.Element {
  return (
    <g class="figure" transform={`translate(${x} ${y}) scale(${size})`}>
      <circle cy={-58} r={4} />
      <path d="M0-50v20M0-47l-10 8 7 7M0-47l11-5 5-11M0-30l-6 15-2 15M0-30l8 14 3 16" />
    </g>
  );
}

function Video({
  isGood,
  label,
  children,
}: {
  isGood?: boolean;
  label: Words;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class={isGood ? "good" : "poor"}>
      <svg viewBox="0 0 160 90" aria-hidden="true">
        <rect class="floor" y={64} width={160} height={26} />
        {children}
      </svg>
      <figcaption>
        <b>{isGood ? "○" : "×"}</b> {say(label)}
      </figcaption>
    </figure>
  );
}

/** One video that traces well, and three that do not. */
export function Videos(): JSX.Element {
  return (
    <div class="videos">
      <Video isGood label={text.examples.whole}>
        <Dancer x={80} y={78} />
      </Video>
      <Video label={text.examples.cropped}>
        <Dancer x={76} y={125} size={1.8} />
      </Video>
      <Video label={text.examples.small}>
        <Dancer x={80} y={66} size={0.25} />
      </Video>
      <Video label={text.examples.crowded}>
        <Dancer x={66} y={74} size={0.9} />
        <Dancer x={94} y={75} size={0.9} />
        <Dancer x={80} y={80} />
      </Video>
    </div>
  );
}
