import { type Signal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clock as clockText } from "../../i18n/format.ts";
import { say } from "../../i18n/index.ts";
import type { Span } from "../film/film.ts";
import type { Session } from "../session.ts";
import { gapsIn } from "../take.ts";
import type { FilmClock } from "./film-clock.ts";
import { text } from "./text.ts";

interface Props {
  readonly film: Span;
  readonly session: Session;
  readonly clock: FilmClock;
  /** Set while a handle is being dragged. */
  readonly isHeld: Signal<boolean>;
}

/** Seconds. */
const shortestRange = 0.3;
const step = 1 / 30;

/** The whole film: what has been found where, the moment on show, and the two ends of the range. */
export function Timeline({ film, session, clock, isHeld }: Props): JSX.Element {
  const dragged = useSignal<Span | undefined>(undefined);
  const range = dragged.value ?? session.range.value;
  const take = session.take.value;
  const position = useComputed(() => (isHeld.value ? undefined : session.live.value?.time) ?? clock.time.value);
  const share = (time: number) => `${(100 * (time - film.from)) / (film.to - film.from)}%`;
  const band = (kind: string, { from, to }: Span) => (
    <span key={kind + from} class={kind} style={{ left: share(from), width: share(film.from + to - from) }} />
  );
  const marks = {
    missing: gapsIn(take),
    move: take.cameraMoves,
    cut: take.cuts.map((time) => ({ from: time, to: time })),
  };
  // The last step reaches the film's very end.
  const scale = {
    min: film.from,
    max: film.from + step * Math.ceil((film.to - film.from) / step) + 1e-6,
    step,
  } as const;

  function drag(end: keyof Span, time: number): void {
    const [least, most] =
      end === "from" ? [film.from, range.to - shortestRange] : [range.from + shortestRange, film.to];
    dragged.value = { ...range, [end]: Math.max(film.from, Math.min(film.to, Math.max(least, Math.min(most, time)))) };
    isHeld.value = true;
    clock.show(dragged.value[end]);
  }
  function release(): void {
    if (dragged.value) {
      session.trim(dragged.value);
    }
    dragged.value = undefined;
    isHeld.value = false;
  }

  return (
    <div class="video-timeline">
      <div class="video-track">
        <div class="video-marks">
          {band("found", take.span)}
          {Object.entries(marks).flatMap(([kind, spans]) => spans.map((span) => band(kind, span)))}
          {band("trimmed", { from: film.from, to: range.from })}
          {band("trimmed", { from: range.to, to: film.to })}
        </div>
        <input
          type="range"
          {...scale}
          aria-label={say(text.position)}
          disabled={session.isBusy.value}
          value={position}
          onInput={(event) => clock.show(Math.min(film.to, event.currentTarget.valueAsNumber))}
        />
        {(["from", "to"] as const).map((end) => (
          <input
            type="range"
            {...scale}
            key={end}
            class="handle"
            aria-label={say(text[end])}
            aria-valuetext={clockText(range[end])}
            value={range[end] === film.to ? scale.max : range[end]}
            onInput={(event) => drag(end, event.currentTarget.valueAsNumber)}
            onChange={release}
            onPointerUp={release}
          />
        ))}
      </div>
      <p class="video-legend hint">
        <b>{clockText(range.from)}</b>
        <span>
          {say(text.trimHint)}
          {(["missing", "cut", "move"] as const).map(
            (kind) =>
              marks[kind].length > 0 && (
                <span key={kind}>
                  <i class={kind} /> {say(text[kind])}
                </span>
              ),
          )}
        </span>
        <b>{clockText(range.to)}</b>
      </p>
    </div>
  );
}
