import type { Span } from "./film/film.ts";
import type { Pass } from "./scan.ts";
import type { Take } from "./take.ts";

/** The passes that make a take cover a range. Each sets out from a frame with the dancer, so it follows the same one. */
export function passesFor({ frames, span }: Take, range: Span): Pass[] {
  const first = frames.find(({ pose }) => pose);
  const last = frames.findLast(({ pose }) => pose);
  if (!first || !last) {
    const isCovered = frames.length > 0 && span.from <= range.from && span.to >= range.to;
    const start = frames.length > 0 && span.from <= range.from ? span.to : range.from;
    return isCovered ? [] : [{ start, end: Math.max(range.to, span.to) }];
  }
  return [
    ...(range.from < span.from ? [{ start: first.time, end: range.from, dancer: first.pose }] : []),
    ...(range.to > span.to ? [{ start: last.time, end: range.to, dancer: last.pose }] : []),
  ];
}

/** Seconds of film. */
export const lengthOf = (passes: readonly Pass[]): number =>
  passes.reduce((sum, { start, end }) => sum + Math.abs(end - start), 0);

/** Seconds of work before the pace says anything. */
const leastEvidence = 1.5;

/** Estimates the time left from the pace since the first report, which leaves out the slow start. */
export function paceKeeper(): (done: number, now: number) => number | undefined {
  let first: { done: number; now: number } | undefined;
  return (done, now) => {
    first ??= { done, now };
    const [gained, spent] = [done - first.done, now - first.now];
    return spent > leastEvidence && gained > 0 && done < 1 ? ((1 - done) * spent) / gained : undefined;
  };
}
