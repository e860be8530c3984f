import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import type { TraceJob } from "../job.ts";
import { SizeFields } from "./ImageSize.tsx";
import { SettingField } from "./SettingField.tsx";
import { Triangle } from "./Triangle.tsx";
import { text } from "./text.ts";

const names = ["size", "fov", "legLength", "start", "tolerance", "groove", "method", "upright", "xyScale", "zScale"];

export function Advanced({ job }: { job: TraceJob }): JSX.Element {
  const settings = job.settings.value;
  const traced = job.traced.value;
  const report = traced?.report;
  const atFault = job.atFault.value;
  const details = useRef<HTMLDetailsElement>(null);
  const showFault = (): void => {
    if (details.current && atFault && atFault !== "size" && names.includes(atFault)) {
      details.current.open = true;
    }
  };
  useEffect(showFault, [atFault]);
  const reset = (): void => job.change(Object.fromEntries(names.map((name) => [name, undefined])));
  return (
    <details class="group advanced" ref={details} onToggle={showFault}>
      <summary>{say(text.advanced)}</summary>
      <div>
        <p class="hint">{say(text.automatic)}</p>
        {!job.video && atFault !== "size" && <SizeFields job={job} />}
        <div class="fields">
          <SettingField job={job} name="start" label={text.start} automatic={report?.firstFrame.value} />
          <SettingField job={job} name="legLength" label={text.legLength} automatic={report?.legLength.value} />
          {(settings.method !== "triangle" || atFault === "fov") && (
            <SettingField job={job} name="fov" label={text.fov} automatic={report?.solver?.fov.value} />
          )}
          {(traced?.scope !== "body" || atFault === "tolerance") && (
            <SettingField job={job} name="tolerance" label={text.tolerance} automatic={report?.tolerance} />
          )}
        </div>
        <Switch
          label={text.groove}
          hint={text.grooveDoes}
          on={settings.groove ?? report?.groove ?? false}
          onChange={(groove) => job.change({ groove })}
        />
        <Triangle job={job} />
        <div class="actions">
          <Button label={text.reset} onClick={reset} />
        </div>
      </div>
    </details>
  );
}
