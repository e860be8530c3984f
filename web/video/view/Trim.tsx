import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { NumberField } from "../../ui/NumberField.tsx";
import { placed, type Span, SpanSlider } from "../../ui/SpanSlider.tsx";
import { gapsIn } from "../tracking.ts";
import type { VideoIntake } from "./intake.ts";
import { text } from "./text.ts";

interface Props {
  readonly film: Span;
  readonly video: VideoIntake;
}

/** Seconds. */
const shortestRange = 0.3;
const step = 1 / 30;

const hundredths = (seconds: number): number => Math.round(seconds * 100) / 100;

/** A typed pair that is no range stays in its fields, so that either end can be put right. */
function Ends({ film, video: { session } }: Props): JSX.Element {
  const range = session.range.value;
  const refused = useSignal<{ typed: Span; end: keyof Span; over: Span } | undefined>(undefined);
  const draft = refused.value?.over === range ? refused.value : undefined;
  const shown = draft?.typed ?? range;
  const type = (end: keyof Span, seconds = film[end]): void => {
    const typed = { ...shown, [end]: seconds };
    const within = { from: Math.max(typed.from, film.from), to: Math.min(typed.to, film.to) };
    if (within.to - within.from >= shortestRange) {
      session.trim(within);
    } else {
      refused.value = { typed, end, over: range };
    }
  };
  const field = (end: keyof Span): JSX.Element => (
    <NumberField
      label={text[`${end}Seconds`]}
      value={hundredths(shown[end])}
      problem={draft?.end === end ? text.badTrim(shortestRange, hundredths(film.to)) : undefined}
      onChange={(seconds) => type(end, seconds)}
    />
  );
  return (
    <fieldset class="inline-fields">
      <legend>{say(text.trim)}</legend>
      {field("from")}–{field("to")}
    </fieldset>
  );
}

/** The whole video: what has been found where, the moment on show, and the two ends of the part to trace. */
export function Trim({ film, video }: Props): JSX.Element {
  const { session, clock, isHeld } = video;
  const tracking = session.tracking.value;
  const position = useComputed(() => (isHeld.value ? undefined : session.live.value?.time) ?? clock.time.value);
  const band = (kind: string, span: Span) => <span key={kind + span.from} class={kind} style={placed(span, film)} />;
  const marks = {
    missing: gapsIn(tracking),
    move: session.result.value?.cameraMoves ?? [],
    cut: tracking.cuts.map((time) => ({ from: time, to: time })),
  };
  const kinds = (Object.keys(marks) as (keyof typeof marks)[]).filter((kind) => marks[kind].length > 0);
  const hold = (time: number | undefined): void => {
    isHeld.value = time !== undefined;
    if (time !== undefined) {
      clock.show(time);
    }
  };
  return (
    <div class="video-trim">
      <Ends film={film} video={video} />
      <SpanSlider
        whole={film}
        step={step}
        shortest={shortestRange}
        span={session.range.value}
        labels={{ from: say(text.from), to: say(text.to) }}
        onDrag={hold}
        onChange={(span) => session.trim(span)}
      >
        <div class="span-marks">
          {band("found", tracking.span)}
          {kinds.flatMap((kind) => marks[kind].map((span) => band(kind, span)))}
        </div>
        <input
          type="range"
          min={film.from}
          max={film.to}
          step={step}
          aria-label={say(text.position)}
          disabled={session.isBusy.value}
          value={position}
          onInput={(event) => clock.show(event.currentTarget.valueAsNumber)}
        />
      </SpanSlider>
      {kinds.length > 0 && (
        <p class="video-legend hint">
          {kinds.map((kind) => (
            <span key={kind}>
              <i class={kind} /> {say(text[kind])}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
