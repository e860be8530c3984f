import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { say } from "../i18n/index.ts";
import { RangeBar } from "../playback/RangeBar.tsx";
import { StageView } from "../playback/Stage.tsx";
import { Transport } from "../playback/Transport.tsx";
import { Panel } from "../video/view/Panel.tsx";
import { Screen } from "../video/view/Screen.tsx";
import type { TraceJob } from "./job.ts";
import { Source } from "./pictures/Source.tsx";
import { text } from "./text.ts";
import { ContactButtons } from "./timeline/ContactButtons.tsx";
import { Timeline } from "./timeline/Timeline.tsx";
import type { Traced } from "./trace.worker.ts";

/** The centre for each frame from 0. It waits at its start until the track begins. */
function pathFromZero({ center, firstFrame, frameCount }: CenterTrack): Float32Array {
  const path = Float32Array.from({ length: 3 * (firstFrame + frameCount) }, (_, index) => center[index % 3] as number);
  path.set(center, 3 * firstFrame);
  return path;
}

function Model({ job, traced, overlaid }: { job: TraceJob; traced: Traced; overlaid: boolean }): JSX.Element {
  const { motion, camera, track } = traced;
  const path = useMemo(() => pathFromZero(track), [track]);
  return (
    <StageView
      panes={[{ label: say(text.result), files: overlaid && camera ? [motion, camera] : [motion] }]}
      model={job.workspace.model.chosen.value}
      path={overlaid ? undefined : path}
      overlaid={overlaid}
      playhead={job.playhead}
    />
  );
}

/** The source and the result, beside or over each other, with all that plays them. */
export function Desk({ job, zoom }: { job: TraceJob; zoom: Signal<number> }): JSX.Element {
  const { video, playhead } = job;
  const traced = job.traced.value;
  const wantsOverlay = useSignal(false);
  const overlaid = wantsOverlay.value && traced?.camera !== undefined;
  const facts = video?.session.facts.value;
  const size = facts ?? traced?.track.imageSize;
  const flipped = job.settings.value.flipped ?? false;
  const layout = overlaid ? "overlaid" : traced ? "beside" : "alone";
  return (
    <section class="stage desk card" aria-label={say(text.desk)}>
      {(size || !video) && (
        <div class={`viewer ${layout}`} style={{ "--shape": size ? size.width / size.height : 1 }}>
          {video && facts && <Screen video={video} facts={facts} flipped={flipped} bare={overlaid} />}
          {!video && traced && <Source track={traced.track} playhead={playhead} flipped={flipped} whole={overlaid} />}
          {traced ? <Model job={job} traced={traced} overlaid={overlaid} /> : !video && <div class="spinner" />}
          {traced?.camera && (
            <button
              type="button"
              class="button overlay-toggle"
              aria-pressed={overlaid}
              onClick={() => {
                wantsOverlay.value = !overlaid;
              }}
            >
              {say(text.overlay)}
            </button>
          )}
        </div>
      )}
      {traced && (
        <>
          <Transport playhead={playhead} />
          <Timeline job={job} traced={traced} zoom={zoom} />
          <RangeBar playhead={playhead} label={text.range}>
            {traced.report.solver && <ContactButtons job={job} />}
          </RangeBar>
        </>
      )}
      {video && <Panel key="video" video={video} />}
    </section>
  );
}
