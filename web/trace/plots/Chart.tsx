import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type uPlot from "uplot";
import type { Playhead } from "../../playback/playhead.ts";
import type { FrameView } from "../timeline/view.ts";
import { type Axis, createChart, type Plotted } from "./draw.ts";

interface Timeline extends FrameView {
  readonly plotted: Plotted;
  /** The triangle method's upright frame, where that method is shown. */
  readonly upright: number | undefined;
  readonly playhead: Playhead;
}

/** Pressing or dragging on the plot moves the playhead. */
function scrubWith(plot: uPlot, playhead: Playhead): void {
  const { over } = plot;
  const seek = (event: PointerEvent): void => {
    if (over.hasPointerCapture(event.pointerId)) {
      playhead.seek(Math.round(plot.posToVal(Math.max(0, Math.min(event.offsetX, over.clientWidth - 1)), "x")));
    }
  };
  over.addEventListener("pointerdown", (event) => {
    over.setPointerCapture(event.pointerId);
    seek(event);
  });
  over.addEventListener("pointermove", seek);
}

/** Lines are elements over the canvas, so that playing redraws nothing. Returns what stops it. */
function mark(plot: uPlot, look: string, frame: () => number, { first, length }: Timeline): () => void {
  const line = plot.over.appendChild(Object.assign(document.createElement("div"), { className: look }));
  return effect(() => {
    const share = (frame() - first.value) / length;
    line.style.left = `${100 * share}%`;
    line.hidden = !(share >= 0 && share <= 1);
  });
}

export function Chart({ axis, timeline }: { axis: Axis; timeline: Timeline }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const { plotted, first, length, upright, playhead } = timeline;
  useEffect(() => {
    const element = parent.current as HTMLDivElement;
    const plot = createChart(element, axis, plotted);
    scrubWith(plot, playhead);
    const resizing = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    resizing.observe(element);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () => plot.redraw(false);
    const stops = [
      effect(() => plot.setScale("x", { min: first.value, max: first.value + length })),
      mark(plot, "upright-line", () => upright ?? Number.NaN, timeline),
      mark(plot, "playhead-line", () => playhead.frame.value, timeline),
    ];
    return () => {
      for (const stop of stops) {
        stop();
      }
      dark.onchange = null;
      resizing.disconnect();
      plot.destroy();
    };
  }, [axis, plotted, first, length, upright, playhead]);
  return <div class="chart" ref={parent} />;
}
