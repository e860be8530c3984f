import "./span-slider.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

export interface Span {
  readonly from: number;
  readonly to: number;
}

interface Props {
  readonly whole: Span;
  readonly step: number;
  /** The handles come no closer than this. */
  readonly shortest: number;
  readonly span: Span;
  readonly labels: Record<keyof Span, string>;
  /** Hears where the handle is, and undefined once it is let go. */
  readonly onDrag: (at: number | undefined) => void;
  readonly onChange: (span: Span) => void;
  /** What lies under the handles: marks, and a slider for the position. */
  readonly children: ComponentChildren;
}

/** Where a span lies along a whole, as a style. */
export function placed({ from, to }: Span, whole: Span): { left: string; width: string } {
  const percent = (length: number): string => `${(100 * length) / (whole.to - whole.from)}%`;
  return { left: percent(from - whole.from), width: percent(to - from) };
}

/** Two handles on one track. The span changes when a handle is let go. */
export function SpanSlider({ whole, step, shortest, span, labels, onDrag, onChange, children }: Props): JSX.Element {
  const dragged = useSignal<Span | undefined>(undefined);
  const shown = dragged.value ?? span;
  // The last step reaches the very end.
  const max = whole.from + step * Math.ceil((whole.to - whole.from) / step) + 1e-6;
  const drag = (end: keyof Span, slider: HTMLInputElement): void => {
    const value = slider.valueAsNumber;
    const apart = end === "from" ? Math.min(value, shown.to - shortest) : Math.max(value, shown.from + shortest);
    const at = Math.max(whole.from, Math.min(apart, whole.to));
    dragged.value = { ...shown, [end]: at };
    onDrag(at);
  };
  const release = (): void => {
    if (dragged.value) {
      onChange(dragged.value);
    }
    dragged.value = undefined;
    onDrag(undefined);
  };
  return (
    <div class="span-slider">
      {children}
      <div class="span-marks">
        <span class="outside" style={placed({ from: whole.from, to: shown.from }, whole)} />
        <span class="outside" style={placed({ from: shown.to, to: whole.to }, whole)} />
      </div>
      {(["from", "to"] as const).map((end) => (
        <input
          key={end}
          type="range"
          class="handle"
          min={whole.from}
          max={max}
          step={step}
          aria-label={labels[end]}
          value={shown[end] === whole.to ? max : shown[end]}
          onInput={(event) => drag(end, event.currentTarget)}
          onChange={release}
          onPointerUp={release}
        />
      ))}
    </div>
  );
}
