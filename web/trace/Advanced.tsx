import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";
import { Switch } from "../ui/fields.tsx";
import { NumberField } from "../ui/NumberField.tsx";
import { SizeFields } from "./ImageSize.tsx";
import type { TraceJob } from "./job.ts";
import { text } from "./text.ts";

export function Advanced({ job }: { job: TraceJob }): JSX.Element {
  const settings = job.settings.value;
  const report = job.traced.value?.report;
  const triangle = settings.method === "triangle";
  const field = (name: "fov" | "legLength" | "start" | "tolerance", label: Words, automatic?: number): JSX.Element => (
    <NumberField
      label={label}
      value={settings[name]}
      automatic={automatic}
      onChange={(value) => job.change({ [name]: value })}
    />
  );
  const reset = (): void =>
    batch(() => {
      const { fps, person, into } = settings;
      job.settings.value = { fps, person, into };
      job.triangle.value = {};
    });
  return (
    <details class="group advanced">
      <summary>{say(text.advanced)}</summary>
      <div>
        <p class="hint">
          {say(text.automatic)} {say(text.units)}
        </p>
        {!job.film && <SizeFields job={job} />}
        <div class="fields">
          {!triangle && field("fov", text.fovSetting, report?.solver?.fov.value)}
          {field("legLength", text.legLength, report?.legLength.value)}
          {field("start", text.start, report?.firstFrame.value)}
          {field("tolerance", text.tolerance, report?.tolerance)}
        </div>
        {!triangle && !settings.into && (
          <Switch
            label={text.feet}
            hint={text.feetDoes}
            on={!settings.centerOnly}
            onChange={(on) => job.change({ centerOnly: !on })}
          />
        )}
        <Switch
          label={text.groove}
          hint={text.grooveDoes}
          on={settings.groove ?? report?.groove ?? false}
          onChange={(groove) => job.change({ groove })}
        />
        <Switch
          label={text.useTriangle}
          hint={text.useTriangleDoes}
          on={triangle}
          onChange={(on) => job.change({ method: on ? "triangle" : "solver" })}
        />
        <div class="actions">
          <button type="button" class="button" onClick={reset}>
            {say(text.reset)}
          </button>
        </div>
      </div>
    </details>
  );
}
