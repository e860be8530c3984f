// One axis of the centre through time, as uPlot draws it.
import "uplot/dist/uPlot.min.css";
import type { CenterTrack } from "sugatami";
import uPlot from "uplot";
import { axisOf } from "../frames.ts";

export interface Plotted {
  readonly track: CenterTrack;
  readonly overlay: CenterTrack | undefined;
  readonly unreliable: readonly { first: number; last: number }[];
}

/** x, y or z. */
export type Axis = 0 | 1 | 2;

/** A smaller movement is not blown up to fill the strip. */
const leastRangeUnits = 1;
const font = "11px system-ui, sans-serif";

/** Read at each drawing, since the theme can change. */
const colour = (name: string) => (): string => getComputedStyle(document.body).getPropertyValue(name);

function shade(plot: uPlot, spans: Plotted["unreliable"]): void {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.fillStyle = colour("--unreliable")();
  for (const { first, last } of spans) {
    const left = Math.max(plot.valToPos(first - 0.5, "x", true), bbox.left);
    const right = Math.min(plot.valToPos(last + 0.5, "x", true), bbox.left + bbox.width);
    ctx.fillRect(left, bbox.top, Math.max(right - left, 0), bbox.height);
  }
  ctx.restore();
}

export function createChart(parent: HTMLElement, axis: Axis, { track, overlay, unreliable }: Plotted): uPlot {
  const isLast = axis === 2;
  const frames = Float64Array.from({ length: track.frameCount }, (_, index) => track.firstFrame + index);
  const lines = [track, ...(overlay ? [overlay] : [])].map((line) => axisOf(line, axis));
  const looks: uPlot.Series[] = [
    { stroke: colour(`--axis-${"xyz"[axis]}`), width: 1.75 },
    { stroke: colour("--muted"), width: 1.25, dash: [5, 4] },
  ];
  const grid = { stroke: colour("--line"), width: 1 };
  const ruler = { font, stroke: colour("--muted"), ticks: { show: false }, gap: 4, grid };
  const range = (_: uPlot, least: number, greatest: number): uPlot.Range.MinMax => {
    const half = 0.58 * Math.max(greatest - least, leastRangeUnits);
    return [(least + greatest) / 2 - half, (least + greatest) / 2 + half];
  };
  const options: uPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    padding: [7, 12, isLast ? 0 : 7, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range } },
    series: [{}, ...lines.map((_, index) => ({ ...looks[index], points: { show: false } }))],
    axes: [
      {
        ...ruler,
        size: isLast ? 22 : 0,
        incrs: [1, 5, 10, 30, 60, 150, 300, 900, 1800, 9000, 18000, 54000],
        values: (_, ticks) => ticks.map((tick) => (isLast ? tick : "")),
      },
      { ...ruler, size: 34, space: 20 },
    ],
    hooks: { drawClear: [(plot) => shade(plot, unreliable)] },
  };
  return new uPlot(options, [frames, ...lines], parent);
}
