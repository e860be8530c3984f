import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { grouped } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import type { TraceJob } from "./job.ts";
import { Camera } from "./pictures/Camera.tsx";
import { FloorPlan } from "./pictures/FloorPlan.tsx";
import { Plots } from "./plots/Plots.tsx";
import { text } from "./text.ts";
import type { Traced } from "./trace.worker.ts";

function Written({ traced: { report, bases } }: { traced: Traced }): JSX.Element {
  return (
    <section class="card group">
      <h2>{say(text.written)}</h2>
      <p class="hint">
        {say(text.input(report.inputFrames, report.has3d))} {say(text.legs(report.legLength.value, bases.legLength))}
      </p>
      <ul class="written" lang="ja">
        {report.bones.map(({ name, keys }) => (
          <li key={name}>
            {name} <b>{grouped(keys)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  readonly job: TraceJob;
  readonly traced: Traced;
  readonly zoom: ReadonlySignal<number>;
}

/** The figures behind a result. */
export function Details({ job, traced, zoom }: Props): JSX.Element {
  const { report, track } = traced;
  const compared = job.comparison.value?.value;
  return (
    <>
      <Plots traced={traced} compared={compared} playhead={job.playhead} zoom={zoom} />
      <FloorPlan track={track} overlay={compared?.track} playhead={job.playhead} />
      {report.solver && <Camera traced={traced} solver={report.solver} />}
      <Written traced={traced} />
    </>
  );
}
