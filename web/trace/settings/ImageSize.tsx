import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ImageSize } from "sugatami";
import { say } from "../../i18n/index.ts";
import { Notice } from "../../ui/Notice.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import type { TraceJob } from "../job.ts";
import { text } from "./text.ts";

const commonSizes: ImageSize[] = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
  { width: 1280, height: 720 },
  { width: 640, height: 480 },
];

/** Two fields that take effect once both are filled, or both empty. */
export function SizeFields({ job }: { job: TraceJob }): JSX.Element {
  const { size } = job.settings.value;
  const draft = useSignal<Partial<ImageSize>>({ ...size });
  useEffect(() => {
    draft.value = { ...size };
  }, [size]);
  const change = (side: keyof ImageSize, value: number | undefined): void => {
    draft.value = { ...draft.value, [side]: value };
    const { width, height } = draft.value;
    if (width !== undefined && height !== undefined) {
      job.change({ size: { width, height } });
    } else if (width === height) {
      job.change({ size: undefined });
    }
  };
  return (
    <div class="fields">
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={text[side]}
          value={draft.value[side]}
          automatic={job.traced.value?.report.imageSize[side]}
          onChange={(value) => change(side, value)}
        />
      ))}
    </div>
  );
}

export function SizeQuestion({ job }: { job: TraceJob }): JSX.Element {
  const problem = job.problemWith("size");
  return (
    <>
      {problem && <Notice tone="problem">{say(problem)}</Notice>}
      <div class="fields">
        {commonSizes.map((size) => (
          <button key={size} type="button" class="button" onClick={() => job.change({ size })}>
            {size.width} × {size.height}
          </button>
        ))}
      </div>
      <SizeFields job={job} />
    </>
  );
}

export function SizeOffer({ job }: { job: TraceJob }): JSX.Element {
  return (
    <details class="size-offer">
      <summary>{say(text.giveSize)}</summary>
      <SizeQuestion job={job} />
    </details>
  );
}
