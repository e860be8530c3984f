import type { JSX } from "preact";
import type { Warning } from "sugatami";
import { listed } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import { ModelPicker } from "../model/ModelPicker.tsx";
import { Switch } from "../ui/fields.tsx";
import { Choreography } from "./Choreography.tsx";
import type { MirrorJob } from "./job.ts";
import { Swaps } from "./Swaps.tsx";
import { text } from "./text.ts";

/** Face capture has dozens, which would push the other settings out of sight. */
const mostSwapsShown = 10;

/** Every morph swap in every file, and which of them the model has no part in. */
function MorphSwaps({ job }: { job: MirrorJob }): JSX.Element {
  const reports = job.rows.flatMap((row) => row.outcome.value?.value?.report ?? []);
  const warnings = reports.flatMap((report) => report.warnings);
  const named = (wanted: Warning["code"]) =>
    new Set(warnings.flatMap(({ code, names }) => (code === wanted ? names : [])));
  const swaps = reports.flatMap((report) => report.swaps).filter(({ section }) => section === "morph");
  const swapped = new Set(swaps.map(({ from }) => from));
  const lacking = [...named("names_not_in_model")].filter((name) => swapped.has(name));
  const twinless = [...named("morphs_without_twin")];
  return (
    <>
      {swaps.length > 0 && <Swaps swaps={swaps} most={mostSwapsShown} />}
      {lacking.length > 0 && <p class="hint">{say(text.morphsLacking(listed(lacking)))}</p>}
      {twinless.length > 0 && <p class="hint">{say(text.morphsTwinless(listed(twinless)))}</p>}
      {swaps.length + twinless.length === 0 && <p class="hint">{say(text.noSidedMorphs)}</p>}
    </>
  );
}

export function Options({ job }: { job: MirrorJob }): JSX.Element {
  const hasModel = job.workspace.model.chosen.value !== undefined;
  const morphs = job.morphs.value ?? (hasModel || job.parts.value.includes("face"));
  return (
    <div class="settings card">
      <Choreography job={job} />
      <div class="group">
        <Switch
          label={text.morphs}
          hint={hasModel ? text.morphsByModel : text.morphsDoes}
          on={morphs}
          onChange={(on) => {
            job.morphs.value = on;
          }}
        />
        {morphs && job.download.value && <MorphSwaps job={job} />}
        <Switch
          label={text.scene}
          hint={text.sceneDoes}
          on={job.scene.value}
          onChange={(on) => {
            job.scene.value = on;
          }}
        />
      </div>
      <ModelPicker workspace={job.workspace} purpose={text.modelDoes} />
    </div>
  );
}
