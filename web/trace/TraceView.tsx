import "./pictures/pictures.css";
import "./trace.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Desk } from "./Desk.tsx";
import { Details } from "./Details.tsx";
import type { TraceJob } from "./job.ts";
import { Summary } from "./Summary.tsx";
import { Settings } from "./settings/Settings.tsx";

export function TraceView({ job }: { job: TraceJob }): JSX.Element {
  const traced = job.traced.value;
  /** Seconds in view, on the timeline and the plots alike. */
  const zoom = useSignal(Infinity);
  const hasWork = traced || job.video || job.task.state.value === "running";
  const hasSettings = traced || job.video?.session.facts.value || job.atFault.value;
  const look = job.isOutOfDate.value ? "out-of-date" : "";
  return (
    <>
      <div class="job trace-job">
        <Summary job={job} />
        {hasWork && (
          <div class={`work ${look}`}>
            <Desk job={job} zoom={zoom} />
          </div>
        )}
        {hasSettings && <Settings job={job} />}
      </div>
      {traced && (
        <div class={`details ${look}`}>
          <Details job={job} traced={traced} zoom={zoom} />
        </div>
      )}
    </>
  );
}
