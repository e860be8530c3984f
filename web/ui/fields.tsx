import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";

interface SwitchProps {
  readonly label: Words;
  readonly hint: Words;
  readonly on: boolean;
  /** For one that starts long work of its own, rather than sets an option of the result. */
  readonly role?: "switch";
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, role, onChange }: SwitchProps): JSX.Element {
  const hintId = useId();
  return (
    <div>
      <label class="switch">
        {say(label)}
        <input
          type="checkbox"
          role={role}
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

interface ChoiceProps<Value> {
  readonly label: Words;
  readonly options: readonly { value: Value; label: Words; hint: Words }[];
  readonly chosen: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few options, with a line on what the chosen one does. */
export function Choice<Value>({ label, options, chosen, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  const hint = options.find(({ value }) => value === chosen)?.hint;
  return (
    <fieldset class="choice" aria-describedby={id}>
      <legend>{say(label)}</legend>
      <div>
        {options.map(({ value, label }) => (
          <label key={value}>
            <input type="radio" name={id} checked={value === chosen} onChange={() => onChange(value)} />
            {say(label)}
          </label>
        ))}
      </div>
      <p class="hint" id={id}>
        {hint && say(hint)}
      </p>
    </fieldset>
  );
}

const inBrackets = ({ en, ja, zh }: Words): Words => ({ en: `(${en})`, ja: `（${ja}）`, zh: `（${zh}）` });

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
                {value} {remark && <small>{say(inBrackets(remark))}</small>}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
