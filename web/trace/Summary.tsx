import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clock } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import { withoutExtension } from "../intake/entry.ts";
import { Result } from "../intake/Result.tsx";
import { Download } from "../ui/Download.tsx";
import { type Fact, Facts } from "../ui/fields.tsx";
import { Notes, Notice } from "../ui/Notice.tsx";
import { NumberField } from "../ui/NumberField.tsx";
import { SizeOffer, SizeQuestion } from "./ImageSize.tsx";
import { IntoOffer } from "./Into.tsx";
import type { TraceJob } from "./job.ts";
import { text } from "./text.ts";
import type { Traced } from "./trace.worker.ts";

function Finished({ job, traced }: { job: TraceJob; traced: Traced }): JSX.Element {
  const { into } = job.settings.value;
  const name = `${into ? withoutExtension(into.name) : job.name}_center.vmd`;
  const file = useMemo(() => new File([traced.motion], name, { type: "application/octet-stream" }), [traced, name]);
  return <Download file={file} />;
}

function Outcome({ job }: { job: TraceJob }): JSX.Element {
  const problem = job.problem.value;
  const traced = job.traced.value;
  if (problem) {
    const needsSize = problem.code === "image_size_needed" || (problem.code === "bad_image_size" && !traced);
    return (
      <>
        <Notice tone="problem">{say(problem.words)}</Notice>
        {needsSize && <SizeQuestion job={job} />}
      </>
    );
  }
  if (traced) {
    return <Finished job={job} traced={traced} />;
  }
  return <p class="hint">{say(job.search.finding.value.isBusy ? text.awaitingFilm : text.nothingFromFilm)}</p>;
}

/** A wrong frame rate spoils everything and shows only in the duration, so the two stay beside the download. */
function Timing({ job, traced }: { job: TraceJob; traced: Traced | undefined }): JSX.Element {
  const fps = traced?.report.fps;
  const rate = fps && Number(fps.value.toFixed(3));
  const duration: Fact = [text.duration, traced && clock(traced.report.seconds)];
  // A film's frames carry their own times, and it plays beside the track by them.
  if (job.film) {
    return <Facts facts={[[text.fps, rate?.toString()], duration]} />;
  }
  return (
    <>
      <div class="fields">
        <NumberField
          label={text.fps}
          value={job.settings.value.fps ?? rate}
          onChange={(value) => job.change({ fps: value })}
        />
        <Facts facts={[duration]} />
      </div>
      {fps?.basis === "assumed" && <p class="hint">{say(text.fpsAssumed)}</p>}
    </>
  );
}

export function Summary({ job }: { job: TraceJob }): JSX.Element {
  const traced = job.traced.value;
  const doing = useComputed(() => (job.task.progress.value === undefined ? text.solving : text.reading));
  const [offered] = job.offered.value;
  const rateAtFault = ["clip_too_long", "bad_frame_rate"].includes(job.problem.value?.code ?? "");
  return (
    <Result
      opener={job.workspace.opener}
      icon="path"
      job={text.job}
      name={job.name}
      task={job.task}
      doing={doing.value}
      outcome={<Outcome job={job} />}
    >
      {(traced || rateAtFault) && <Timing job={job} traced={traced} />}
      {offered && <IntoOffer job={job} motion={offered} />}
      {traced && <Notes notes={traced.notes} cures={{ image_size_assumed: <SizeOffer job={job} /> }} />}
    </Result>
  );
}
