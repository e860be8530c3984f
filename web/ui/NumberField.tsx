import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";

interface Props {
  readonly label: Words;
  readonly value: number | undefined;
  /** What is used while the field is empty. */
  readonly automatic?: number | undefined;
  /** On Enter or on leaving the field, not on each key. The core checks the range, and words its refusal. */
  readonly onChange: (value: number | undefined) => void;
}

export function NumberField({ label, value, automatic, onChange }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Set only when it changes, so that a redraw does not undo typing.
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).value = String(value ?? "");
  }, [value]);
  return (
    <label class="field">
      {say(label)}
      <input
        ref={input}
        type="number"
        step="any"
        placeholder={
          automatic === undefined
            ? ""
            : String(automatic >= 100 ? Math.round(automatic) : Number(automatic.toPrecision(3)))
        }
        onChange={({ currentTarget }) => onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)}
      />
    </label>
  );
}
