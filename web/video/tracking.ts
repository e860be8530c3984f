import type { CameraMotion, Link } from "#core/video";
import { core } from "./core.ts";
import type { Hand, Pose } from "./detector/detector.ts";
import type { Span } from "./film/film.ts";
import type { Appearance } from "./follow/appearance.ts";

export interface PoseFrame {
  time: number;
  pose: Pose | undefined;
  /** Left and right, once they have been sought. */
  hands?: readonly [Hand | null, Hand | null];
}

/** An unbroken run of frames, in order, through which one person was followed. */
export interface Stretch {
  frames: readonly PoseFrame[];
  /** The part of the film that has been scanned. */
  span: Span;
  /** The times of the first frames of new shots. */
  cuts: readonly number[];
  links: readonly Link[];
  /** How the person has looked lately. */
  samples: readonly Appearance[];
}

/** All that is known of one dancer. */
export interface Tracking extends Stretch {
  /** Stretches further on, which count only once the dancer has been followed into them. */
  drafts: readonly Stretch[];
  /** Whether the user clicked this dancer. */
  isChosen: boolean;
}

/** A part of a tracking, ready to be saved. */
export interface Excerpt extends Pick<Stretch, "frames" | "span" | "cuts"> {
  cameraFov: number;
  /** For each frame. */
  cameras: readonly (CameraMotion | null)[];
  cameraMoves: readonly Span[];
}

export const emptyStretch = (time: number): Stretch => ({
  frames: [],
  span: { from: time, to: time },
  cuts: [],
  links: [],
  samples: [],
});

export const emptyTracking = (time: number): Tracking => ({ ...emptyStretch(time), drafts: [], isChosen: false });

export const hasDancer = ({ frames }: Pick<Stretch, "frames">): boolean => frames.some(({ pose }) => pose);

export const covers = ({ frames, span }: Stretch, range: Span): boolean =>
  frames.length > 0 && span.from <= range.from && span.to >= range.to;

export const withSpan = <Grown extends Stretch>(stretch: Grown, ...times: number[]): Grown => ({
  ...stretch,
  span: { from: Math.min(stretch.span.from, ...times), to: Math.max(stretch.span.to, ...times) },
});

/** Adds frames in any order, each of which is the stretch's own or next to them. Later word on a frame wins. */
export function withFrames<Grown extends Stretch>(stretch: Grown, added: readonly PoseFrame[]): Grown {
  const byTime = (a: PoseFrame, b: PoseFrame) => a.time - b.time;
  const sorted = added.toSorted(byTime);
  const [earliest, latest] = [sorted[0]?.time, sorted.at(-1)?.time];
  if (earliest === undefined || latest === undefined) {
    return stretch;
  }
  const { frames } = stretch;
  const from = frames.findLastIndex(({ time }) => time < earliest) + 1;
  const to = frames.findLastIndex(({ time }) => time <= latest) + 1;
  const changed = new Map([...frames.slice(from, to), ...sorted].map((frame) => [frame.time, frame]));
  const all = frames.slice(0, from).concat([...changed.values()].sort(byTime), frames.slice(to));
  return withSpan({ ...stretch, frames: all }, earliest, latest);
}

export const withCuts = (stretch: Stretch, added: readonly number[], removed: readonly number[] = []): Stretch => ({
  ...stretch,
  cuts: [...new Set([...stretch.cuts.filter((time) => !removed.includes(time)), ...added])].sort((a, b) => a - b),
});

/** The frame on show at a time. Players round times to milliseconds. */
export const frameAt = ({ frames, span }: Pick<Stretch, "frames" | "span">, time: number): PoseFrame | undefined =>
  time > span.to + 1e-3 ? undefined : frames.findLast((frame) => frame.time <= time + 1e-3);

/** From the frame on show at `from` to the one on show at `to`. */
export function framesIn(stretch: Stretch, range: Span): PoseFrame[] {
  const from = frameAt(stretch, range.from)?.time ?? range.from;
  return stretch.frames.filter(({ time }) => time >= from && time <= range.to);
}

export function excerptOf(stretch: Stretch, range: Span): Excerpt {
  const frames = framesIn(stretch, range);
  const times = frames.map(({ time }) => time);
  const span = { from: times[0] ?? range.from, to: times.at(-1) ?? range.from };
  const cuts = stretch.cuts.filter((time) => time > span.from && time <= span.to);
  const path = core.solveCameraPath(times, cuts, stretch.links);
  return { frames, span, cuts, cameraFov: path.fov, cameras: path.frames, cameraMoves: path.moves };
}

/** Where the dancer was not found. */
export function gapsIn({ frames }: Pick<Stretch, "frames">): Span[] {
  const gaps: Span[] = [];
  for (const [index, { time, pose }] of frames.entries()) {
    if (!pose) {
      const from = frames[index - 1]?.pose ? time : (gaps.pop()?.from ?? time);
      gaps.push({ from, to: frames[index + 1]?.time ?? time });
    }
  }
  return gaps;
}
