import "./timeline.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { say } from "../../i18n/index.ts";
import { type FrameRange, framesPerSecond, type Playhead } from "../../playback/playhead.ts";
import { placed } from "../../ui/SpanSlider.tsx";
import type { TraceJob } from "../job.ts";
import type { Traced } from "../trace.worker.ts";
import { bars, contactSpans, ticks, waveform } from "./lanes.ts";
import { text } from "./text.ts";
import { type FrameView, useFrameView } from "./view.ts";

interface Lane {
  readonly name: "sound" | "keys" | "left" | "right" | "unreliable";
  readonly path: string;
  /** A click on one marks it. */
  readonly spans?: readonly FrameRange[];
}

const zoomSeconds = [60, 20, 5];
/** A press that moves less than this is a click. */
const dragPixels = 4;

function Marks({ playhead, view: { first, length } }: { playhead: Playhead; view: FrameView }): JSX.Element {
  const whole = { from: first.value, to: first.value + length };
  const marked = playhead.marked.value;
  const frame = playhead.frame.value;
  return (
    <>
      {marked && <span class="marked" style={placed({ from: marked.first - 0.5, to: marked.last + 0.5 }, whole)} />}
      <span class="playhead-line" style={placed({ from: frame, to: frame }, whole)} />
    </>
  );
}

/** A click goes to a frame or marks a span, and a drag marks a range. The transport does the same for the keyboard. */
function Lanes({ lanes, playhead, view }: { lanes: Lane[]; playhead: Playhead; view: FrameView }): JSX.Element {
  const press = useRef<{ x: number; frame: number; lane: Lane | undefined; isDrag: boolean }>(undefined);
  const frameAt = ({ currentTarget, clientX }: PointerEvent): number => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    // Past the last frame in view, the page would turn under the pointer.
    const along = Math.max(0, Math.min(Math.round(((clientX - left) / width) * view.length), view.length));
    return view.first.peek() + along;
  };
  const down = (event: PointerEvent): void => {
    const name = (event.target as Element).closest("svg")?.dataset.lane;
    const lane = lanes.find((lane) => lane.name === name);
    press.current = { x: event.clientX, frame: frameAt(event), lane, isDrag: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    const from = press.current;
    if (from && (from.isDrag || Math.abs(event.clientX - from.x) >= dragPixels)) {
      const frame = frameAt(event);
      from.isDrag = true;
      playhead.range.value = { first: Math.min(from.frame, frame), last: Math.max(from.frame, frame) };
      playhead.seek(Math.min(frame, view.first.peek() + view.length - 1));
    }
  };
  const up = (): void => {
    const { frame = 0, lane, isDrag = true } = press.current ?? {};
    if (!isDrag) {
      playhead.range.value =
        lane?.spans?.find(({ first, last }) => first <= frame && frame <= last) ?? playhead.range.value;
      playhead.seek(frame);
    }
  };
  const release = (): void => {
    press.current = undefined;
  };
  return (
    <div class="lanes" onPointerDown={down} onPointerMove={move} onPointerUp={up} onLostPointerCapture={release}>
      {lanes.map(({ name, path }) => (
        <svg key={name} data-lane={name} viewBox={`${view.first.value} 0 ${view.length} 1`} preserveAspectRatio="none">
          <title>{say(text[name])}</title>
          <path d={path} />
        </svg>
      ))}
      <Marks playhead={playhead} view={view} />
    </div>
  );
}

function Zoom({ zoom, frameCount }: { zoom: Signal<number>; frameCount: number }): JSX.Element | null {
  const choices = zoomSeconds.filter((seconds) => seconds * framesPerSecond < frameCount - 1);
  return choices.length > 0 ? (
    <select
      aria-label={say(text.zoom)}
      title={say(text.zoom)}
      value={choices.includes(zoom.value) ? zoom.value : Infinity}
      onChange={(event) => {
        zoom.value = Number(event.currentTarget.value);
      }}
    >
      <option value={Infinity}>{say(text.whole)}</option>
      {choices.map((seconds) => (
        <option key={seconds} value={seconds}>
          {say(text.seconds(seconds))}
        </option>
      ))}
    </select>
  ) : null;
}

export function Timeline({ job, traced, zoom }: { job: TraceJob; traced: Traced; zoom: Signal<number> }): JSX.Element {
  const { track, timing, unreliable } = traced;
  const view = useFrameView(track, job.playhead, zoom.value);
  const [peaks, first] = [job.video?.sound.peaks.value, view.first.value];
  const sound = useMemo(
    (): Lane[] => (peaks ? [{ name: "sound", path: waveform(peaks, timing, first, view.length) }] : []),
    [peaks, timing, first, view.length],
  );
  const result = useMemo((): Lane[] => {
    const ofSpans = (name: Lane["name"], spans: readonly FrameRange[]): Lane => ({ name, spans, path: bars(spans) });
    return [
      { name: "keys", path: ticks(track.keyFrames) },
      ofSpans("left", contactSpans(track, "left")),
      ofSpans("right", contactSpans(track, "right")),
      ofSpans("unreliable", unreliable),
    ];
  }, [track, unreliable]);
  const lanes = [...sound, ...result];
  return (
    <div class="timeline">
      <div class="lane-names" aria-hidden="true">
        {lanes.map(({ name }) => (
          <span key={name} data-lane={name}>
            {say(text[name])}
          </span>
        ))}
      </div>
      <Lanes lanes={lanes} playhead={job.playhead} view={view} />
      <Zoom zoom={zoom} frameCount={track.frameCount} />
    </div>
  );
}
