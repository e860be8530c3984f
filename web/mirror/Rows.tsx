import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import { folderOf, nameOf } from "../intake/entry.ts";
import { save } from "../ui/Download.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { MirrorJob, Row } from "./job.ts";
import { fileOf } from "./result-file.ts";
import { text } from "./text.ts";

interface Props {
  readonly job: MirrorJob;
  readonly row: Row;
}

/** A camera waits for an answer; nothing is wrong with it. */
export const awaitsAnswer = (row: Row): boolean => row.outcome.value?.problem?.code === "camera_keys";

/** Why a file has no result. */
export function Refusal({ job, row }: Props): JSX.Element | null {
  const problem = row.outcome.value?.problem;
  const mirrorScene = (): void => {
    job.scene.value = true;
  };
  if (awaitsAnswer(row)) {
    const answer = (
      <button type="button" class="button primary" onClick={mirrorScene}>
        {say(text.scene)}
      </button>
    );
    return (
      <Notice tone="question" about={row.path} action={answer}>
        {say(text.sceneQuestion)}
      </Notice>
    );
  }
  return problem ? (
    <Notice tone="problem" about={row.path}>
      {say(problem.words)}
    </Notice>
  ) : null;
}

function FileRow({ job, row }: Props): JSX.Element {
  const shown = useComputed(() => job.shown.value === row);
  const isUpToDate = useComputed(() => row.index < job.upToDate.value);
  const { value: mirrored, problem } = (isUpToDate.value && row.outcome.value) || {};
  const show = (): void => {
    job.picked.value = row;
  };
  return problem ? (
    <li>
      <Refusal job={job} row={row} />
    </li>
  ) : (
    <li class="row">
      <button type="button" aria-current={shown.value} disabled={!mirrored} onClick={show}>
        <Icon name={mirrored ? "done" : "waiting"} />
        <span>
          <span class="hint">{folderOf(row.path)}</span>
          {row.file.name}
        </span>
        {mirrored && mirrored.notes.length > 0 && (
          <small class="hint">{say(text.noteCount(mirrored.notes.length))}</small>
        )}
      </button>
      {mirrored?.files.map((result) => (
        <IconButton
          key={result.path}
          icon="download"
          label={say(text.save(nameOf(result.path)))}
          onClick={() => save(fileOf(result))}
        />
      ))}
    </li>
  );
}

/** Drawing thousands of rows at once would stall the page. */
const rowsAtOnce = 200;

export function Rows({ job }: { job: MirrorJob }): JSX.Element {
  const count = useSignal(rowsAtOnce);
  // Once all are done the refusals come first, where a long list cannot hide them.
  const finished = job.task.state.value === "idle";
  const rank = (row: Row): number => (finished && row.outcome.peek()?.problem ? 0 : 1);
  const rows = job.rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, count.value);
  const showMore = (): void => {
    count.value += rowsAtOnce;
  };
  return (
    <section class="card group">
      <h2>{say(text.files(job.rows.length))}</h2>
      <ul class="rows">
        {rows.map((row) => (
          <FileRow key={row} job={job} row={row} />
        ))}
        {rows.length < job.rows.length && (
          <li>
            <button type="button" class="button quiet" onClick={showMore}>
              {say(text.more)}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
