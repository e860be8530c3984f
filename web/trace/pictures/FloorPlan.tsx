import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { counted } from "../../i18n/format.ts";
import { say, type Text } from "../../i18n/index.ts";
import type { Playhead } from "../../playback/playhead.ts";
import { axisOf, extent, indexAt } from "../frames.ts";

const text = {
  title: { en: "Path from above", ja: "上から見た軌跡", zh: "俯视轨迹" },
  key: (units: number) => ({
    en: `The camera is below. A square is ${counted(units, "unit")}.`,
    ja: `下がカメラ側です。1 マスは MMD の単位で ${units} です。`,
    zh: `下方为镜头一侧，每格为 ${units} 个单位。`,
  }),
} satisfies Text;

const mostPoints = 4000;
const aspect = 1.5;
const leastDepthUnits = 4;

function outline({ center, frameCount }: CenterTrack): string {
  const stride = Math.ceil(frameCount / mostPoints);
  return Array.from({ length: Math.ceil(frameCount / stride) }, (_, point) => {
    const first = 3 * point * stride;
    return `${center[first]?.toFixed(2)},${center[first + 2]?.toFixed(2)}`;
  }).join(" ");
}

/** A view that holds the tracks, with one scale for x and z. */
function frame(tracks: CenterTrack[]): { viewBox: string; step: number; grid: string } {
  const [left, right] = extent(tracks.flatMap((track) => extent(axisOf(track, 0))));
  const [near, far] = extent(tracks.flatMap((track) => extent(axisOf(track, 2))));
  const depth = 1.25 * Math.max(far - near, (right - left) / aspect, leastDepthUnits);
  const [x, z, width] = [(left + right - aspect * depth) / 2, (near + far - depth) / 2, aspect * depth];
  // MMD's own floor has squares of 5.
  const step = depth < 10 ? 1 : 5 * Math.ceil(depth / 60);
  const ticks = (from: number, length: number): number[] =>
    Array.from({ length: length / step + 1 }, (_, index) => (Math.ceil(from / step) + index) * step);
  const lines = [
    ...ticks(x, width).map((at) => `M${at} ${z}v${depth}`),
    ...ticks(z, depth).map((at) => `M${x} ${at}h${width}`),
  ];
  return { viewBox: `${x} ${z} ${width} ${depth}`, step, grid: lines.join("") };
}

interface Props {
  readonly track: CenterTrack;
  readonly overlay: CenterTrack | undefined;
  readonly playhead: Playhead;
}

function Here({ track, playhead }: Omit<Props, "overlay">): JSX.Element {
  const first = 3 * indexAt(track, playhead.frame.value);
  return <path class="here" d={`M${track.center[first]} ${track.center[first + 2]}h0`} />;
}

export function FloorPlan({ track, overlay, playhead }: Props): JSX.Element {
  const { viewBox, step, grid } = useMemo(() => frame(overlay ? [track, overlay] : [track]), [track, overlay]);
  /** A click on the path goes to the frame that is nearest to it. */
  const seek = (event: PointerEvent): void => {
    const toFloor = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toFloor);
    const depths = axisOf(track, 2);
    const distances = axisOf(track, 0).map((along, index) => Math.hypot(along - x, (depths[index] as number) - y));
    playhead.seek(track.firstFrame + distances.indexOf(extent(distances)[0]));
  };
  return (
    <section class="card group">
      <h2>{say(text.title)}</h2>
      <svg class="diagram floor-plan" viewBox={viewBox} aria-hidden="true" onPointerUp={seek}>
        <path class="grid" d={grid} />
        {overlay && <polyline class="overlay" points={outline(overlay)} />}
        <polyline points={outline(track)} />
        <Here track={track} playhead={playhead} />
      </svg>
      <p class="hint">{say(text.key(step))}</p>
    </section>
  );
}
