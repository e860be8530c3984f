import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";

interface Props {
  readonly label: Words;
  readonly value: number | undefined;
  /** What is used while the field is empty. */
  readonly automatic?: number | undefined;
  /** Why the value was refused. */
  readonly problem?: Words | undefined;
  /** On Enter or on leaving the field, not on each key. The core checks the range, and words its refusal. */
  readonly onChange: (value: number | undefined) => void;
}

export function NumberField({ label, value, automatic, problem, onChange }: Props): JSX.Element {
  const problemId = useId();
  const input = useRef<HTMLInputElement>(null);
  // Set only when it changes, so that a redraw does not undo typing.
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).value = String(value ?? "");
  }, [value]);
  return (
    <>
      <label class="field">
        <span>{say(label)}</span>
        <input
          ref={input}
          type="number"
          step="any"
          aria-invalid={problem !== undefined}
          aria-describedby={problem && problemId}
          placeholder={
            automatic === undefined
              ? ""
              : String(automatic >= 100 ? Math.round(automatic) : Number(automatic.toPrecision(3)))
          }
          onChange={({ currentTarget }) =>
            onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)
          }
        />
      </label>
      {problem && (
        <p class="field-problem" id={problemId} role="alert">
          {say(problem)}
        </p>
      )}
    </>
  );
}
