import "./plots.css";
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { say } from "../../i18n/index.ts";
import { framesPerSecond, type Playhead } from "../../playback/playhead.ts";
import { Switch } from "../../ui/fields.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { frameOfInput, indexAt } from "../frames.ts";
import type { TraceJob } from "../job.ts";
import type { Traced } from "../trace.worker.ts";
import { Chart, type Timeline } from "./Chart.tsx";
import { TriangleControls } from "./TriangleControls.tsx";
import { text } from "./text.ts";

const zoomSeconds = [60, 20, 5];

function Reading({ track, axis, playhead }: { track: CenterTrack; axis: number; playhead: Playhead }): JSX.Element {
  return <b>{track.center[3 * indexAt(track, playhead.frame.value) + axis]?.toFixed(2)}</b>;
}

function Strips({ timeline }: { timeline: Timeline }): JSX.Element {
  const { track } = timeline.plotted;
  return (
    <div class="strips">
      {([0, 1, 2] as const).map((axis) => (
        <figure key={axis}>
          <figcaption>
            {say([text.x, text.y, text.z][axis] ?? text.x)}{" "}
            <Reading track={track} axis={axis} playhead={timeline.playhead} />
          </figcaption>
          <Chart strip={axis} timeline={timeline} />
        </figure>
      ))}
      <figure>
        <figcaption>{say(text.contacts)}</figcaption>
        <Chart strip={[say(text.left), say(text.right)]} timeline={timeline} />
      </figure>
    </div>
  );
}

function Unreliable({ spans, playhead }: { spans: Traced["unreliable"]; playhead: Playhead }): JSX.Element {
  return (
    <details open={spans.length <= 6}>
      <summary>
        {say(text.unreliable)} ({spans.length})
      </summary>
      <div class="actions spans">
        {spans.map(({ first, last, words }) => (
          <button key={`${first} ${words.en}`} type="button" onClick={() => playhead.seek(first)}>
            <b>
              {first}–{last}
            </b>{" "}
            {say(words)}
          </button>
        ))}
      </div>
    </details>
  );
}

export function Plots({ job, traced }: { job: TraceJob; traced: Traced }): JSX.Element {
  const { track, report, unreliable } = traced;
  const { playhead } = job;
  const overlay = job.overlay.value;
  const triangle = report.triangle ?? overlay?.value?.report.triangle;
  const zoom = useSignal(Infinity);
  const whole = Math.max(track.frameCount - 1, 1);
  const zooms = zoomSeconds.filter((seconds) => seconds * framesPerSecond < whole);
  const length = Math.min(zoom.value * framesPerSecond, whole);
  // A zoomed view turns its page when the playhead leaves it.
  const first = useMemo(
    () =>
      computed(
        () =>
          track.firstFrame + Math.floor(Math.min(indexAt(track, playhead.frame.value), whole - 1) / length) * length,
      ),
    [track, playhead, whole, length],
  );
  const plotted = useMemo(() => {
    // The overlay arrives after the track, and until then may be of another length.
    const fits = overlay?.value?.track.frameCount === track.frameCount;
    return { track, unreliable, overlay: fits ? overlay?.value?.track : undefined };
  }, [track, unreliable, overlay]);
  const upright = triangle && frameOfInput(track, triangle.upright.value);

  return (
    <section class="card">
      <div class="group">
        <header class="plots-head">
          <h2>{say(text.title)}</h2>
          {zooms.length > 0 && (
            <select
              aria-label={say(text.zoom)}
              value={zoom.value}
              onChange={(event) => {
                zoom.value = Number(event.currentTarget.value);
              }}
            >
              <option value={Infinity}>{say(text.whole)}</option>
              {zooms.map((seconds) => (
                <option key={seconds} value={seconds}>
                  {say(text.seconds(seconds))}
                </option>
              ))}
            </select>
          )}
        </header>
        <Strips timeline={{ plotted, first, length, upright, playhead }} />
        {unreliable.length > 0 && <Unreliable spans={unreliable} playhead={playhead} />}
      </div>
      <div class="group">
        {report.solver && (
          <Switch
            label={text.compare}
            hint={text.compareDoes}
            on={job.comparing.value}
            onChange={(on) => {
              job.comparing.value = on;
            }}
          />
        )}
        {(job.comparing.value || report.triangle) && <TriangleControls job={job} track={track} used={triangle} />}
        {overlay?.problem && <Notice tone="problem">{say(overlay.problem.words)}</Notice>}
      </div>
    </section>
  );
}
