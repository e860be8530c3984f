import type { JSX } from "preact";
import type { CenterTrack, TriangleReport } from "sugatami";
import { say } from "../../i18n/index.ts";
import { NumberField } from "../../ui/NumberField.tsx";
import { indexAt } from "../frames.ts";
import type { TraceJob } from "../job.ts";
import { text } from "./text.ts";

interface Props {
  readonly job: TraceJob;
  readonly track: CenterTrack;
  readonly used: TriangleReport | undefined;
}

export function TriangleControls({ job, track, used }: Props): JSX.Element {
  const pickUpright = (): void =>
    job.changeTriangle({ upright: track.inputFrames[indexAt(track, job.playhead.frame.value)] });
  return (
    <>
      <div class="fields">
        {(["upright", "xyScale", "zScale"] as const).map((name) => (
          <NumberField
            key={name}
            label={text[name]}
            value={job.triangle.value[name]}
            automatic={used?.[name].value}
            onChange={(value) => job.changeTriangle({ [name]: value })}
          />
        ))}
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={pickUpright}>
          {say(text.pickUpright)}
        </button>
        <p class="hint">{say(text.uprightDoes)}</p>
      </div>
    </>
  );
}
