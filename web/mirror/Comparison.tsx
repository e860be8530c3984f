import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../i18n/index.ts";
import { Stage } from "../playback/Stage.tsx";
import { boneKeys, type MirrorJob, type Row } from "./job.ts";
import { fileOf } from "./result-file.ts";
import { SaveFrame } from "./SaveFrame.tsx";
import { text } from "./text.ts";

/**
 * The original and the result side by side, or a pair on one stage. A camera or a face plays on the batch's largest
 * dance.
 */
export function Comparison({ job, row }: { job: MirrorJob; row: Row }): JSX.Element {
  // Looked for when a run starts or ends, not as each row comes in.
  const dance = useMemo(() => job.dance, [job, job.task.state.value]);
  const isMotion = row.known.value?.kind === "motion";
  const rows = isMotion && boneKeys(row) === 0 && boneKeys(dance) > 0 ? [row, dance] : [row];
  const results = rows.map(({ outcome }) => outcome.value?.value?.files.map(fileOf) ?? []);
  const [own = []] = results;
  const original = { label: say(text.original), files: rows.map(({ file }) => file) };
  const lasts = results.flatMap((files) => files.slice(-1));
  const isPair = own.length > 1;
  const panes = isPair
    ? [{ label: say(text.pair), files: own.slice(0, 1), partner: lasts }]
    : [original, ...(own.length > 0 ? [{ label: say(text.mirrored), files: lasts }] : [])];
  const labels = isPair ? [text.left, text.right] : [text.original, text.mirrored];
  const motions = isPair ? own : [row.file, ...own];
  const keys = row.known.value?.keys;
  return (
    <Stage
      model={job.workspace.model.chosen.value}
      panes={panes}
      lastFrame={Math.max(...rows.map(({ known }) => known.value?.lastFrame ?? 0))}
      playhead={job.playhead}
      rangeLabel={isMotion ? text.passage : undefined}
      rangeProblem={job.problemWith("bad_range")}
    >
      {keys && keys.bone + keys.morph > 0 && <SaveFrame job={job} row={row} motions={motions} labels={labels} />}
    </Stage>
  );
}
