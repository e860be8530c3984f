import "./plots.css";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { say, type Text } from "../../i18n/index.ts";
import type { Playhead } from "../../playback/playhead.ts";
import { frameOfInput, indexAt } from "../frames.ts";
import { useFrameView } from "../timeline/view.ts";
import type { Traced } from "../trace.worker.ts";
import { Chart } from "./Chart.tsx";

const text = {
  title: { en: "Centre, by MMD frame", ja: "センターの動き（横軸はMMDのフレーム）", zh: "中心位移（横轴为 MMD 帧）" },
  x: { en: "X sideways", ja: "X 左右", zh: "X 左右" },
  y: { en: "Y up", ja: "Y 上下", zh: "Y 上下" },
  z: { en: "Z away", ja: "Z 奥行き", zh: "Z 前后" },
} satisfies Text;

function Reading({ track, axis, playhead }: { track: CenterTrack; axis: number; playhead: Playhead }): JSX.Element {
  return <b>{track.center[3 * indexAt(track, playhead.frame.value) + axis]?.toFixed(2)}</b>;
}

interface Props {
  readonly traced: Traced;
  /** The triangle method's result, which is drawn dashed. */
  readonly compared: Traced | undefined;
  readonly playhead: Playhead;
  readonly zoom: ReadonlySignal<number>;
}

export function Plots({ traced: { track, report, unreliable }, compared, playhead, zoom }: Props): JSX.Element {
  const view = useFrameView(track, playhead, zoom.value);
  const plotted = useMemo(() => {
    // The comparison arrives after the track, and until then may be of another length.
    const fits = compared?.track.frameCount === track.frameCount;
    return { track, unreliable, overlay: fits ? compared?.track : undefined };
  }, [track, unreliable, compared]);
  const triangle = report.triangle ?? compared?.report.triangle;
  const upright = triangle && frameOfInput(track, triangle.upright.value);
  return (
    <section class="card group plots">
      <h2>{say(text.title)}</h2>
      <div class="strips">
        {([0, 1, 2] as const).map((axis) => (
          <figure key={axis}>
            <figcaption>
              {say([text.x, text.y, text.z][axis] ?? text.x)} <Reading track={track} axis={axis} playhead={playhead} />
            </figcaption>
            <Chart axis={axis} timeline={{ plotted, ...view, upright, playhead }} />
          </figure>
        ))}
      </div>
    </section>
  );
}
