import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { ModelPicker } from "../../model/ModelPicker.tsx";
import { Choice, Switch } from "../../ui/fields.tsx";
import { FingersSwitch } from "../../video/view/Panel.tsx";
import type { TraceJob } from "../job.ts";
import { Advanced } from "./Advanced.tsx";
import { IntoPicker } from "./Into.tsx";
import { People } from "./People.tsx";
import { SettingField } from "./SettingField.tsx";
import { text } from "./text.ts";

const scopes = ["body", "feet", "center"] as const;
const densities = ["few", "normal", "all"] as const;

function Output({ job }: { job: TraceJob }): JSX.Element {
  const { scope, into, keys, method } = job.settings.value;
  const chosen = method === "triangle" ? "center" : (scope ?? job.traced.value?.scope ?? (job.video ? "body" : "feet"));
  return (
    <div class="group">
      <Choice
        label={text.scope}
        options={scopes.map((value) => ({
          value,
          label: text[value],
          hint: text[`${value}${into ? "Into" : "Does"}`],
        }))}
        chosen={chosen}
        onChange={(scope) => job.change({ scope, method: undefined })}
      />
      <Choice
        label={text.keys}
        options={densities.map((value) => ({ value, label: text[value], hint: text[`${value}Does`] }))}
        chosen={keys ?? "normal"}
        onChange={(keys) => job.change({ keys, tolerance: undefined })}
      />
      {job.video && chosen === "body" && <FingersSwitch video={job.video} />}
    </div>
  );
}

function Footage({ job }: { job: TraceJob }): JSX.Element {
  const { flipped = false, keepTime = false } = job.settings.value;
  const startsLate = (job.traced.value?.timing.origin ?? 0) > 0;
  return (
    <div class="group">
      <Switch
        label={text.flipped}
        hint={text.flippedDoes}
        on={flipped}
        onChange={(flipped) => job.change({ flipped })}
      />
      {(job.video || startsLate) && (
        <Switch
          label={text.keepTime}
          hint={text.keepTimeDoes}
          on={keepTime}
          onChange={(keepTime) => job.change({ keepTime, start: undefined })}
        />
      )}
      <div class="wide-field">
        <SettingField job={job} name="speed" label={text.speed} automatic={1} />
        <p class="hint">{say(text.speedDoes)}</p>
      </div>
    </div>
  );
}

export function Settings({ job }: { job: TraceJob }): JSX.Element {
  const traced = job.traced.value;
  return (
    <div class="settings card">
      {traced && traced.report.people.length > 1 && <People job={job} traced={traced} />}
      <Output job={job} />
      <Footage job={job} />
      <ModelPicker workspace={job.workspace} purpose={text.modelDoes} />
      <IntoPicker job={job} />
      <Advanced job={job} />
    </div>
  );
}
