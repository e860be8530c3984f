import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import { indexAt } from "../frames.ts";
import type { TraceJob } from "../job.ts";
import { text } from "./text.ts";

function Fields({ job }: { job: TraceJob }): JSX.Element {
  const { value: compared, problem } = job.comparison.value ?? {};
  const traced = job.traced.value;
  const used = traced?.report.triangle ?? compared?.report.triangle;
  const refusal = job.problemWith("upright") ?? job.problemWith("xyScale") ?? problem?.words;
  const pickUpright = (): void =>
    job.change({ upright: traced?.track.inputFrames[indexAt(traced.track, job.playhead.frame.value)] });
  return (
    <>
      <div class="fields">
        {(["upright", "xyScale", "zScale"] as const).map((name) => (
          <NumberField
            key={name}
            label={text[name]}
            value={job.settings.value[name]}
            automatic={used?.[name].value}
            onChange={(value) => job.change({ [name]: value })}
          />
        ))}
        {refusal && (
          <p class="field-problem" role="alert">
            {say(refusal)}
          </p>
        )}
      </div>
      <div class="actions">
        <Button label={text.pickUpright} onClick={pickUpright} />
        <p class="hint">{say(text.uprightDoes)}</p>
      </div>
    </>
  );
}

/** The 2018 article's method: to write with, or to compare with. */
export function Triangle({ job }: { job: TraceJob }): JSX.Element {
  const isUsed = job.settings.value.method === "triangle";
  return (
    <>
      <Switch
        label={text.useTriangle}
        hint={text.useTriangleDoes}
        on={isUsed}
        onChange={(on) => job.change({ method: on ? "triangle" : undefined })}
      />
      {!isUsed && (
        <Switch
          label={text.compare}
          hint={text.compareDoes}
          on={job.comparing.value}
          onChange={(on) => {
            job.comparing.value = on;
          }}
        />
      )}
      {(isUsed || job.comparing.value) && <Fields job={job} />}
    </>
  );
}
