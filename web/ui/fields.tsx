import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";

interface SwitchProps {
  readonly label: Words;
  readonly hint: Words;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): JSX.Element {
  const hintId = useId();
  return (
    <div>
      <label class="switch">
        {say(label)}
        <input
          type="checkbox"
          checked={on}
          aria-describedby={hintId}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
      <p class="hint" id={hintId}>
        {say(hint)}
      </p>
    </div>
  );
}

export type Fact = [label: Words, value: string | false | undefined, remark?: Words];

/** Labelled figures. One with no value is left out. */
export function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(
        ([label, value, remark]) =>
          value && (
            <div key={label.en}>
              <dt>{say(label)}</dt>
              <dd>
                {value} {remark && <small>{say(remark)}</small>}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
