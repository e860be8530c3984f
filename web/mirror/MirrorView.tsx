import "./mirror.css";
import type { JSX } from "preact";
import { Result } from "../app/Result.tsx";
import { say } from "../i18n/index.ts";
import { Download } from "../ui/Download.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { MirrorJob } from "./job.ts";
import { Options } from "./Options.tsx";
import { Report } from "./Report.tsx";
import { Refusal, Rows } from "./Rows.tsx";
import { text } from "./text.ts";

function Tally({ job }: { job: MirrorJob }): JSX.Element {
  const done = job.rows.filter((row) => row.outcome.value?.value).length;
  return <p class="hint">{say(text.tally(done, job.rows.length - done))}</p>;
}

function Summary({ job }: { job: MirrorJob }): JSX.Element {
  const only = job.rows.length === 1 ? job.rows[0] : undefined;
  const { value: file, problem } = job.download.value ?? {};
  return (
    <Result
      icon="mirror"
      job={text.job}
      name={only?.entry.file.name ?? say(text.files(job.rows.length))}
      task={job.task}
      doing={text.working}
      outcome={
        <>
          {file && <Download file={file} />}
          {problem && <Notice tone="problem">{say(problem.words)}</Notice>}
          {only ? <Refusal job={job} row={only} /> : <Tally job={job} />}
        </>
      }
    >
      {!only && <Rows job={job} />}
    </Result>
  );
}

function Work({ job }: { job: MirrorJob }): JSX.Element | null {
  const row = job.shown.value;
  const mirrored = row?.outcome.value?.value;
  return mirrored ? (
    <div class="work">
      <Report name={row.entry.path} mirrored={mirrored} />
    </div>
  ) : null;
}

export function MirrorView({ job }: { job: MirrorJob }): JSX.Element {
  return (
    <div class="job">
      <Summary job={job} />
      <Work job={job} />
      <Options job={job} />
    </div>
  );
}
