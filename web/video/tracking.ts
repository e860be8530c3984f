import type { Span } from "./film/film.ts";
import type { PoseFrame } from "./observer.ts";
import type { Shots } from "./shots/watcher.ts";

/** All that is known of one dancer: an unbroken run of frames, in order. */
export interface Take extends Shots {
  frames: readonly PoseFrame[];
  /** The part of the film that has been scanned. */
  span: Span;
}

export const emptyTake = (time: number): Take => ({
  frames: [],
  cuts: [],
  cameraMoves: [],
  span: { from: time, to: time },
});

export const hasDancer = (take: Take): boolean => take.frames.some(({ pose }) => pose);

/** Adds frames in any order, each of which is the take's own or next to them. Later word on a frame wins. */
export function withFrames(take: Take, added: readonly PoseFrame[]): Take {
  const times = added.map(({ time }) => time);
  const earliest = Math.min(...times);
  const changesFrom = take.frames.findLastIndex(({ time }) => time < earliest) + 1;
  const byTime = new Map([...take.frames.slice(changesFrom), ...added].map((frame) => [frame.time, frame]));
  const frames = take.frames.slice(0, changesFrom).concat([...byTime.values()].sort((a, b) => a.time - b.time));
  return withSpan({ ...take, frames }, ...times);
}

export const withSpan = (take: Take, ...times: number[]): Take => ({
  ...take,
  span: { from: Math.min(take.span.from, ...times), to: Math.max(take.span.to, ...times) },
});

/** Seconds. A camera that rests for less than this is still on the move. */
const shortestRest = 0.55;

function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from - last.to < shortestRest) {
      last.to = Math.max(last.to, to);
    } else {
      result.push({ from, to });
    }
  }
  return result;
}

export const withShots = (take: Take, { cuts, cameraMoves }: Shots): Take => ({
  ...take,
  cuts: [...new Set([...take.cuts, ...cuts])].sort((a, b) => a - b),
  cameraMoves: joined([...take.cameraMoves, ...cameraMoves]),
});

/** The frame on show at a time. Players round times to milliseconds. */
export const frameAt = (take: Take, time: number): PoseFrame | undefined =>
  time > take.span.to + 1e-3 ? undefined : take.frames.findLast((frame) => frame.time <= time + 1e-3);

/** The part from the frame on show at `from` to the one on show at `to`. */
export function trimmed(take: Take, range: Span): Take {
  const from = frameAt(take, range.from)?.time ?? range.from;
  const frames = take.frames.filter(({ time }) => time >= from && time <= range.to);
  const span = { from: frames[0]?.time ?? from, to: frames.at(-1)?.time ?? from };
  return {
    frames,
    span,
    cuts: take.cuts.filter((time) => time > span.from && time <= span.to),
    cameraMoves: take.cameraMoves
      .map((move) => ({ from: Math.max(move.from, span.from), to: Math.min(move.to, span.to) }))
      .filter((move) => move.from < move.to),
  };
}

/** Where the dancer was not found. */
export function gapsIn({ frames }: Take): Span[] {
  const gaps: Span[] = [];
  for (const [index, { time, pose }] of frames.entries()) {
    if (!pose) {
      const from = frames[index - 1]?.pose ? time : (gaps.pop()?.from ?? time);
      gaps.push({ from, to: frames[index + 1]?.time ?? time });
    }
  }
  return gaps;
}
