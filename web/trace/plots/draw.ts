// One strip of the timeline, as uPlot draws it.
import "uplot/dist/uPlot.min.css";
import type { CenterTrack } from "sugatami";
import uPlot from "uplot";
import { axisOf } from "../frames.ts";

export interface Plotted {
  readonly track: CenterTrack;
  readonly overlay: CenterTrack | undefined;
  readonly unreliable: readonly { first: number; last: number }[];
}

/** An axis of the centre, or the foot contacts with a name for each foot's lane. */
export type Strip = 0 | 1 | 2 | readonly [left: string, right: string];

/** A smaller movement is not blown up to fill the strip. */
const leastRangeUnits = 1;
const font = "11px system-ui, sans-serif";

/** Read at each drawing, since the theme can change. */
const colour = (name: string) => (): string => getComputedStyle(document.body).getPropertyValue(name);

/** Fills frames `first` to `last` between two shares of the strip's height. */
function fill(plot: uPlot, first: number, last: number, top: number, bottom: number): void {
  const { ctx, bbox } = plot;
  const left = Math.max(plot.valToPos(first - 0.5, "x", true), bbox.left);
  const right = Math.min(plot.valToPos(last + 0.5, "x", true), bbox.left + bbox.width);
  if (right > left) {
    ctx.fillRect(left, bbox.top + top * bbox.height, right - left, (bottom - top) * bbox.height);
  }
}

function drawContacts(plot: uPlot, { contacts, firstFrame, frameCount }: CenterTrack): void {
  for (const side of [0, 1]) {
    plot.ctx.fillStyle = colour(side === 0 ? "--accent" : "--reflection")();
    for (let index = 0; index < frameCount; index++) {
      const first = index;
      while (contacts[2 * index + side]) {
        index++;
      }
      if (index > first) {
        fill(plot, firstFrame + first, firstFrame + index - 1, side / 2 + 0.1, side / 2 + 0.4);
      }
    }
  }
}

export function createChart(parent: HTMLElement, strip: Strip, { track, overlay, unreliable }: Plotted): uPlot {
  const isAxis = typeof strip === "number";
  const frames = Float64Array.from({ length: track.frameCount }, (_, index) => track.firstFrame + index);
  const lines = isAxis ? [track, ...(overlay ? [overlay] : [])].map((line) => axisOf(line, strip)) : [];
  const looks: uPlot.Series[] = [
    { stroke: colour(isAxis ? `--axis-${"xyz"[strip]}` : ""), width: 1.75 },
    { stroke: colour("--muted"), width: 1.25, dash: [5, 4] },
  ];
  const axis = { font, stroke: colour("--muted"), ticks: { show: false }, gap: 4 };
  const grid = { stroke: colour("--line"), width: 1 };
  const range = (_: uPlot, least: number, greatest: number): uPlot.Range.MinMax => {
    const half = 0.58 * Math.max(greatest - least, leastRangeUnits);
    return isAxis ? [(least + greatest) / 2 - half, (least + greatest) / 2 + half] : [0, 1];
  };
  const options: uPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    padding: [7, 12, isAxis ? 7 : 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range } },
    series: [{}, ...lines.map((_, index) => ({ ...looks[index], points: { show: false } }))],
    axes: [
      {
        ...axis,
        grid: { ...grid, show: isAxis },
        size: isAxis ? 0 : 22,
        incrs: [1, 5, 10, 30, 60, 150, 300, 900, 1800, 9000, 18000, 54000],
        values: (_, ticks) => ticks.map((tick) => (isAxis ? "" : tick)),
      },
      isAxis
        ? { ...axis, grid, size: 34, space: 20 }
        : { ...axis, grid: { show: false }, size: 34, splits: [0.75, 0.25], values: [...strip] },
    ],
    hooks: {
      drawClear: [
        (plot) => {
          plot.ctx.save();
          plot.ctx.fillStyle = colour("--doubt")();
          for (const { first, last } of unreliable) {
            fill(plot, first, last, 0, 1);
          }
          if (!isAxis) {
            drawContacts(plot, track);
          }
          plot.ctx.restore();
        },
      ],
    },
  };
  // The lanes have no line, but uPlot draws an axis only for a scale that a series uses.
  return isAxis
    ? new uPlot(options, [frames, ...lines], parent)
    : new uPlot({ ...options, series: [{}, { paths: () => null, points: { show: false } }] }, [frames, frames], parent);
}
