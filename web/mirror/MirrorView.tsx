import "./mirror.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { listed } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import { Result } from "../intake/Result.tsx";
import { EmptyStage } from "../playback/Stage.tsx";
import { Download } from "../ui/Download.tsx";
import { NameList } from "../ui/NameList.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SettingAtFault } from "../ui/SettingAtFault.tsx";
import { Comparison } from "./Comparison.tsx";
import { Findings } from "./Findings.tsx";
import type { MirrorJob } from "./job.ts";
import { Options } from "./Options.tsx";
import { Report } from "./Report.tsx";
import { awaitsAnswer, Refusal, Rows } from "./Rows.tsx";
import { text } from "./text.ts";

function Tally({ job }: { job: MirrorJob }): JSX.Element {
  const done = job.rows.filter((row) => row.outcome.value?.value).length;
  const waiting = job.rows.filter(awaitsAnswer).length;
  const refused = job.rows.length - done - waiting + job.batch.refused;
  const tally = say(text.tally(done, refused, waiting));
  return refused > 0 ? <Notice tone="note">{tally}</Notice> : <p class="hint">{tally}</p>;
}

function Summary({ job }: { job: MirrorJob }): JSX.Element {
  const only = job.rows.length === 1 ? job.rows[0] : undefined;
  const mirrored = job.shown.value?.outcome.value?.value;
  const zipping = useComputed(() => !only && job.upToDate.value === job.rows.length);
  const leftOut = job.batch.leftOut.map(({ file }) => file.name);
  const { value: file, problem } = job.download.value ?? {};
  return (
    <Result
      opener={job.workspace.opener}
      icon="mirror"
      job={text.job}
      name={only?.file.name ?? job.batch.name ?? say(text.files(job.rows.length))}
      task={job.task}
      doing={zipping.value ? text.zipping : text.working}
      outcome={
        <>
          {file && <Download file={file} />}
          {problem && <Notice tone="problem">{say(problem.words)}</Notice>}
          {only && (job.atFault.value ? <SettingAtFault /> : <Refusal job={job} row={only} />)}
          {(!only || Boolean(job.batch.refused)) && <Tally job={job} />}
          {mirrored && <Findings job={job} mirrored={mirrored} />}
        </>
      }
    >
      {leftOut.length > 0 && <p class="hint">{say(text.leftOut(listed(leftOut)))}</p>}
      {leftOut.some((name) => !listed(leftOut).en.includes(name)) && <NameList names={leftOut} />}
    </Result>
  );
}

function Work({ job }: { job: MirrorJob }): JSX.Element | null {
  const shown = job.shown.value;
  const mirrored = shown?.outcome.value?.value;
  const running = job.task.state.value === "running";
  const isLeftBehind = job.task.state.value === "cancelled" && shown && shown.index >= job.upToDate.value;
  const several = job.rows.length > 1;
  return shown || running || several ? (
    <div class={job.task.state.value === "idle" ? "work" : "work out-of-date"}>
      {shown ? <Comparison job={job} row={shown} /> : running && <EmptyStage />}
      {several && <Rows job={job} />}
      {shown && mirrored && !isLeftBehind && <Report name={shown.path} mirrored={mirrored} />}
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
