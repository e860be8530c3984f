import "./pictures/pictures.css";
import "./trace.css";
import type { JSX } from "preact";
import { ModelPicker } from "../model/ModelPicker.tsx";
import { EmptyStage } from "../playback/Stage.tsx";
import { Advanced } from "./Advanced.tsx";
import { Film } from "./Film.tsx";
import { IntoPicker } from "./Into.tsx";
import type { TraceJob } from "./job.ts";
import { People } from "./People.tsx";
import { Review } from "./Review.tsx";
import { Summary } from "./Summary.tsx";
import { text } from "./text.ts";

export function TraceView({ job }: { job: TraceJob }): JSX.Element {
  const traced = job.traced.value;
  const running = job.task.state.value === "running";
  const { isBusy, hasPoses } = job.search.finding.value;
  const awaitsFilm = job.film && (isBusy || hasPoses);
  return (
    <div class="job trace-job">
      <Summary job={job} />
      {(traced || job.film || running) && (
        <div class={job.isOutOfDate.value ? "work out-of-date" : "work"}>
          {job.film && <Film job={job} file={job.film} />}
          {traced ? <Review job={job} traced={traced} /> : !job.film && <EmptyStage />}
        </div>
      )}
      {(traced || awaitsFilm || Object.keys(job.settings.value).length > 0) && (
        <div class="settings card">
          {traced && traced.report.people.length > 1 && <People job={job} traced={traced} />}
          <ModelPicker workspace={job.workspace} purpose={text.modelDoes} />
          <IntoPicker job={job} />
          <Advanced job={job} />
        </div>
      )}
    </div>
  );
}
