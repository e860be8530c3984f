import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { grouped } from "../i18n/format.ts";
import { say, type Words } from "../i18n/index.ts";
import { Stage } from "../playback/Stage.tsx";
import { save } from "../ui/Download.tsx";
import { Facts } from "../ui/fields.tsx";
import { toCsv } from "./csv.ts";
import type { TraceJob } from "./job.ts";
import { Camera } from "./pictures/Camera.tsx";
import { FloorPlan } from "./pictures/FloorPlan.tsx";
import { Source } from "./pictures/Source.tsx";
import { Plots } from "./plots/Plots.tsx";
import { text } from "./text.ts";
import type { Traced } from "./trace.worker.ts";

interface Props {
  readonly job: TraceJob;
  readonly traced: Traced;
}

/** The centre for each frame from 0. It waits at its start until the track begins. */
function pathFromZero({ center, firstFrame, frameCount }: CenterTrack): Float32Array {
  const path = Float32Array.from({ length: 3 * (firstFrame + frameCount) }, (_, index) => center[index % 3] as number);
  path.set(center, 3 * firstFrame);
  return path;
}

function Written({ job, traced: { report, track, bases } }: Props): JSX.Element {
  const exportCsv = (): void =>
    save(new File([toCsv(track, report.unreliable)], `${job.name}_center.csv`, { type: "text/csv" }));
  const keys = report.bones.map(({ name, keys }): [Words, string] => [{ en: name, ja: name, zh: name }, grouped(keys)]);
  return (
    <section class="card group">
      <h2>{say(text.written)}</h2>
      <p class="hint">
        {say(text.input(report.inputFrames, report.has3d))} {say(text.units)}
      </p>
      <Facts facts={[...keys, [text.legLength, report.legLength.value.toFixed(1), bases.legLength]]} />
      <div class="actions">
        <button type="button" class="button" disabled={job.isOutOfDate.value} onClick={exportCsv}>
          {say(text.csv)}
        </button>
      </div>
    </section>
  );
}

/** All that shows whether a track is right. */
export function Review({ job, traced }: Props): JSX.Element {
  const { report, track, motion, lastFrame } = traced;
  const { playhead } = job;
  const path = useMemo(() => pathFromZero(track), [track]);
  useEffect(() => playhead.seek(track.firstFrame), [playhead, track.firstFrame]);
  return (
    <>
      <Stage
        model={job.workspace.model.chosen.value}
        panes={[{ label: say(text.result), files: [motion] }]}
        path={path}
        lastFrame={lastFrame}
        playhead={playhead}
      />
      {!job.film && <Source track={track} playhead={playhead} />}
      <Plots job={job} traced={traced} />
      <div class="pair">
        <FloorPlan track={track} overlay={job.overlay.value?.value?.track} playhead={playhead} />
        {report.solver && <Camera traced={traced} solver={report.solver} />}
      </div>
      <Written job={job} traced={traced} />
    </>
  );
}
