import type { JSX } from "preact";
import type { Words } from "../../i18n/index.ts";
import { NumberField } from "../../ui/NumberField.tsx";
import type { TraceJob } from "../job.ts";

interface Props {
  readonly job: TraceJob;
  readonly name: "fps" | "speed" | "fov" | "legLength" | "start" | "tolerance";
  readonly label: Words;
  /** What is used while the setting is not given: as the field's value, or as a placeholder. */
  readonly shown?: number | undefined;
  readonly automatic?: number | undefined;
}

/** One of the job's numbers, with the refusal of it. */
export function SettingField({ job, name, label, shown, automatic }: Props): JSX.Element {
  return (
    <NumberField
      label={label}
      value={job.settings.value[name] ?? shown}
      automatic={automatic}
      problem={job.problemWith(name)}
      onChange={(value) => job.change({ [name]: value })}
    />
  );
}
