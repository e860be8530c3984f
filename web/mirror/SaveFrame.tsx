import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Problem } from "../engine/outcome.ts";
import { say, type Words } from "../i18n/index.ts";
import { save } from "../ui/Download.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { MirrorJob, Row } from "./job.ts";
import { text } from "./text.ts";

interface Props {
  readonly job: MirrorJob;
  readonly row: Row;
  readonly motions: readonly File[];
  /** One for each motion. */
  readonly labels: readonly Words[];
}

/** Saves the playhead's frame of any motion on the stage as a VPD. */
export function SaveFrame({ job, row, motions, labels }: Props): JSX.Element {
  const problem = useSignal<Problem | undefined>(undefined);
  const saveFrom = async (motion: File): Promise<void> => {
    const frame = Math.min(Math.floor(job.playhead.frame.peek()), row.known.peek()?.lastFrame ?? 0);
    const pose = await job.workspace.inWorker(new AbortController().signal, (api) => api.poseAt(motion, frame));
    problem.value = pose.problem;
    if (pose.value) {
      save(pose.value);
    }
  };
  return (
    <fieldset class="inline-fields save-frame" disabled={job.task.state.value !== "idle"}>
      <legend>{say(text.saveFrame)}</legend>
      {labels.map((label, index) => {
        const motion = motions[index];
        return (
          motion && (
            <button key={label.en} type="button" class="button" onClick={() => saveFrom(motion)}>
              {say(label)}
            </button>
          )
        );
      })}
      {problem.value && <Notice tone="problem">{say(problem.value.words)}</Notice>}
    </fieldset>
  );
}
