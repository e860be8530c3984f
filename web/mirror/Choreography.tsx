import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { BodyPart } from "sugatami";
import { say } from "../i18n/index.ts";
import { Switch } from "../ui/fields.tsx";
import { NumberField } from "../ui/NumberField.tsx";
import { boneKeys, type MirrorJob } from "./job.ts";
import { text } from "./text.ts";

const parts = ["arms", "upper", "lower", "face"] as const satisfies BodyPart[];
const usualBlend = 10;
/** Model units; about 2.4 m. */
const usualSpacing = 30;

function Parts({ job }: { job: MirrorJob }): JSX.Element {
  const hintId = useId();
  const chosen = job.parts.value;
  const toggle = (part: BodyPart): void => {
    job.parts.value = parts.filter((each) => chosen.includes(each) !== (each === part));
  };
  return (
    <fieldset class="choice parts" aria-describedby={hintId}>
      <legend>{say(text.parts)}</legend>
      <div>
        {parts.map((part) => (
          <label key={part}>
            <input type="checkbox" checked={chosen.includes(part)} onChange={() => toggle(part)} />
            {say(text[part])}
          </label>
        ))}
      </div>
      <p class="hint" id={hintId}>
        {say(chosen.length > 0 ? text.partsAre : text.wholeBody)}
      </p>
    </fieldset>
  );
}

/** What to mirror, and for how many dancers. The passage itself is marked on the timeline. */
export function Choreography({ job }: { job: MirrorJob }): JSX.Element {
  const spacing = job.spacing.value;
  const hasDance = job.shown.value !== undefined && boneKeys(job.dance) > 0;
  return (
    <div class="group">
      <Parts job={job} />
      {job.playhead.range.value && (
        <NumberField
          label={text.blend}
          value={job.blend.value}
          automatic={usualBlend}
          problem={job.problemWith("bad_blend")}
          onChange={(frames) => {
            job.blend.value = frames;
          }}
        />
      )}
      {hasDance && (
        <Switch
          label={text.makePair}
          hint={text.pairDoes}
          on={spacing !== undefined}
          onChange={(on) => {
            job.spacing.value = on ? usualSpacing : undefined;
          }}
        />
      )}
      {spacing !== undefined && (
        <NumberField
          label={text.spacing}
          value={spacing}
          problem={job.problemWith("bad_spacing")}
          onChange={(units = usualSpacing) => {
            job.spacing.value = units;
          }}
        />
      )}
    </div>
  );
}
