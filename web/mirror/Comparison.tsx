import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../i18n/index.ts";
import { Stage } from "../playback/Stage.tsx";
import type { MirrorJob, Row } from "./job.ts";
import { fileOf } from "./result-file.ts";
import { text } from "./text.ts";

const boneKeys = (row: Row): number => {
  const report = row.outcome.peek()?.value?.report;
  return report?.kind === "motion" ? report.keys.bone : 0;
};

/** The original and the result side by side. A camera or a face plays on the batch's largest dance. */
export function Comparison({ job, row }: { job: MirrorJob; row: Row }): JSX.Element | null {
  // Looked for when a run starts or ends, not as each row comes in.
  const dance = useMemo(
    () => job.rows.reduce((most, next) => (boneKeys(next) > boneKeys(most) ? next : most)),
    [job, job.task.state.value],
  );
  const mirrored = row.outcome.value?.value;
  if (!mirrored) {
    return null;
  }
  const accompanied = mirrored.report.kind === "motion" && boneKeys(row) === 0 && boneKeys(dance) > 0;
  const rows = accompanied ? [row, dance] : [row];
  const results = rows.flatMap(({ outcome }) => outcome.value?.value ?? []);
  return (
    <Stage
      model={job.workspace.model.chosen.value}
      panes={[
        { label: say(text.original), files: rows.map(({ file }) => file) },
        { label: say(text.mirrored), files: results.map(fileOf) },
      ]}
      lastFrame={Math.max(...results.map(({ report }) => report.lastFrame))}
      playhead={job.playhead}
    />
  );
}
