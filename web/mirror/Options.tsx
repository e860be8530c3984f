import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import { ModelPicker } from "../model/ModelPicker.tsx";
import { Switch } from "../ui/fields.tsx";
import type { MirrorJob } from "./job.ts";
import { Swaps } from "./Swaps.tsx";
import { text } from "./text.ts";

/** Face capture has dozens, which would push the other settings out of sight. */
const mostSwapsShown = 10;

/** Every morph swap in every file. */
function MorphSwaps({ job }: { job: MirrorJob }): JSX.Element {
  const swaps = job.rows
    .flatMap((row) => row.outcome.value?.value?.report.swaps ?? [])
    .filter(({ section }) => section === "morph");
  return swaps.length > 0 ? (
    <Swaps swaps={swaps} most={mostSwapsShown} />
  ) : (
    <p class="hint">{say(text.noSidedMorphs)}</p>
  );
}

export function Options({ job }: { job: MirrorJob }): JSX.Element {
  const hasModel = job.workspace.model.chosen.value !== undefined;
  const morphs = job.morphs.value ?? hasModel;
  return (
    <div class="settings card">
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
