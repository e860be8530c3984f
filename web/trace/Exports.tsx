import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Problem, problemOf } from "../engine/outcome.ts";
import { say } from "../i18n/index.ts";
import { secondsAt } from "../playback/timing.ts";
import { Button } from "../ui/Button.tsx";
import { save } from "../ui/Download.tsx";
import { Notice } from "../ui/Notice.tsx";
import { toCsv } from "./csv.ts";
import type { TraceJob } from "./job.ts";
import { text } from "./text.ts";
import type { Traced } from "./trace.worker.ts";

/** The files that go with the motion. */
export function Exports({ job, traced }: { job: TraceJob; traced: Traced }): JSX.Element {
  const { camera, track, report, timing } = traced;
  const sound = job.video?.sound;
  const isWriting = useSignal(false);
  const problem = useSignal<Problem | undefined>(undefined);
  const disabled = job.isOutOfDate.value;
  const exportSound = async (): Promise<void> => {
    isWriting.value = true;
    try {
      const wav = await sound?.toWav(timing, secondsAt(timing, track.firstFrame + track.frameCount));
      problem.value = undefined;
      save(new File(wav ? [wav] : [], `${job.name}.wav`, { type: "audio/wav" }));
    } catch (error) {
      problem.value = problemOf(error);
    }
    isWriting.value = false;
  };
  const exportCsv = (): void =>
    save(new File([toCsv(track, report.unreliable)], `${job.name}_center.csv`, { type: "text/csv" }));
  return (
    <>
      <div class="actions exports">
        {camera && (
          <Button
            label={text.exportCamera}
            disabled={disabled}
            onClick={() => save(new File([camera], `${job.name}_camera.vmd`))}
          />
        )}
        {sound?.peaks.value && (
          <Button label={text.exportSound} disabled={disabled || isWriting.value} onClick={exportSound} />
        )}
        <Button label={text.exportCsv} disabled={disabled} onClick={exportCsv} />
      </div>
      {problem.value && <Notice tone="problem">{say(problem.value.words)}</Notice>}
    </>
  );
}
