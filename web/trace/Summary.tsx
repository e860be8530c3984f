import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clock, percent } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import { withoutExtension } from "../intake/entry.ts";
import { Result } from "../intake/Result.tsx";
import type { Playhead } from "../playback/playhead.ts";
import { Button } from "../ui/Button.tsx";
import { Download } from "../ui/Download.tsx";
import { type Fact, Facts } from "../ui/fields.tsx";
import { Notes, Notice } from "../ui/Notice.tsx";
import { SettingAtFault } from "../ui/SettingAtFault.tsx";
import { Exports } from "./Exports.tsx";
import type { TraceJob } from "./job.ts";
import { SizeOffer, SizeQuestion } from "./settings/ImageSize.tsx";
import { IntoOffer } from "./settings/Into.tsx";
import { SettingField } from "./settings/SettingField.tsx";
import { text } from "./text.ts";
import type { Traced } from "./trace.worker.ts";

function Finished({ job, traced }: { job: TraceJob; traced: Traced }): JSX.Element {
  const { into } = job.settings.value;
  const name = `${into ? withoutExtension(into.name) : job.name}_${traced.scope === "body" ? "trace" : "center"}.vmd`;
  const file = useMemo(() => new File([traced.motion], name, { type: "application/octet-stream" }), [traced, name]);
  return <Download file={file} />;
}

function Outcome({ job }: { job: TraceJob }): JSX.Element {
  const problem = job.problem.value;
  const traced = job.traced.value;
  if (job.atFault.value === "size") {
    return <SizeQuestion job={job} />;
  }
  if (job.atFault.value) {
    return <SettingAtFault />;
  }
  if (problem) {
    return <Notice tone="problem">{say(problem.words)}</Notice>;
  }
  if (traced) {
    return <Finished job={job} traced={traced} />;
  }
  return <p class="hint">{say(job.video?.session.isBusy.value ? text.awaitingVideo : text.nothingFromVideo)}</p>;
}

/** A wrong frame rate spoils everything and shows only in the duration, so the two stay beside the download. */
function Figures({ job, traced }: { job: TraceJob; traced: Traced | undefined }): JSX.Element {
  const report = traced?.report;
  const facts: Fact[] = [
    [text.duration, report && clock(report.seconds)],
    [text.unreliable, report?.solver && percent(report.unreliableShare)],
  ];
  // A video's frames carry their own times.
  if (job.video) {
    return <Facts facts={facts} />;
  }
  return (
    <>
      <div class="fields figures">
        <SettingField job={job} name="fps" label={text.fps} shown={report && Number(report.fps.value.toFixed(3))} />
        <Facts facts={facts} />
      </div>
      {report?.fps.basis === "assumed" && <p class="hint">{say(text.fpsAssumed)}</p>}
    </>
  );
}

const mostSpansShown = 4;

/** Each goes to its frames. */
function Spans({ spans, playhead }: { spans: Traced["unreliable"]; playhead: Playhead }): JSX.Element {
  const most = useSignal(mostSpansShown);
  const showAll = (): void => {
    most.value = Infinity;
  };
  return (
    <>
      {spans.slice(0, most.value).map((span) => (
        <button key={`${span.first} ${span.words.en}`} type="button" class="span" onClick={() => playhead.goTo(span)}>
          <b>
            {span.first}–{span.last}
          </b>{" "}
          {say(span.words)}
        </button>
      ))}
      {spans.length > most.value && <Button look="quiet" label={text.allSpans(spans.length)} onClick={showAll} />}
    </>
  );
}

export function Summary({ job }: { job: TraceJob }): JSX.Element {
  const traced = job.traced.value;
  const offered = job.offered.value;
  return (
    <Result
      opener={job.workspace.opener}
      icon="path"
      job={text.job}
      name={job.name}
      task={job.task}
      doing={text.tracing}
      outcome={<Outcome job={job} />}
    >
      {traced && <Exports job={job} traced={traced} />}
      {(traced || job.atFault.value === "fps") && <Figures job={job} traced={traced} />}
      {offered && <IntoOffer job={job} motion={offered} />}
      {traced && (
        <Notes
          notes={traced.notes}
          cures={{
            image_size_assumed: job.atFault.value !== "size" && <SizeOffer job={job} />,
            unreliable_spans: <Spans spans={traced.unreliable} playhead={job.playhead} />,
          }}
        />
      )}
    </Result>
  );
}
