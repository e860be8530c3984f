// What each lane of the timeline draws, as an SVG path: x is in MMD frames, and y runs from 0 to 1.
import type { CenterTrack } from "sugatami";
import type { FrameRange } from "../../playback/playhead.ts";
import { secondsAt, type Timing } from "../../playback/timing.ts";
import type { Peaks } from "../../video/sound/sound.worker.ts";
import type { Side } from "../request.ts";

export function contactSpans({ contacts, firstFrame, frameCount }: CenterTrack, side: Side): FrameRange[] {
  const foot = side === "left" ? 0 : 1;
  const spans: FrameRange[] = [];
  for (let index = 0; index < frameCount; index++) {
    const first = index;
    while (contacts[2 * index + foot]) {
      index++;
    }
    if (index > first) {
      spans.push({ first: firstFrame + first, last: firstFrame + index - 1 });
    }
  }
  return spans;
}

export const bars = (spans: readonly FrameRange[]): string =>
  spans.map(({ first, last }) => `M${first - 0.5} 0V1H${last + 0.5}V0z`).join("");

export const ticks = (frames: Uint32Array): string => Array.from(frames, (frame) => `M${frame} 0V1`).join("");

/** About one for each pixel of a wide screen. */
const waveColumns = 1200;

/** The loudest peak in each column from frame `first` over `length` frames, above and below the middle. */
export function waveform({ levels, perSecond }: Peaks, timing: Timing, first: number, length: number): string {
  const frameOf = (column: number): number => first + (column * length) / waveColumns;
  const indexOf = (column: number): number => Math.floor(secondsAt(timing, frameOf(column)) * perSecond);
  const halves = Array.from({ length: waveColumns + 1 }, (_, column) => {
    const within = levels.subarray(indexOf(column), Math.max(indexOf(column + 1), indexOf(column) + 1));
    return within.reduce((most, level) => Math.max(most, level), 0) / 2;
  });
  const edge = (sign: number): string[] =>
    halves.map((half, column) => `${frameOf(column).toFixed(2)} ${(0.5 + sign * half).toFixed(3)}`);
  return `M${[...edge(1), ...edge(-1).reverse()].join("L")}z`;
}
