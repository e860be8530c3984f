// Where one stretch has run into another, the frames that both have show whether they follow the same person.
import type { Pose } from "./detector/detector.ts";
import { isSamePerson } from "./follow/body.ts";
import type { Size } from "./geometry.ts";
import { hasDancer, type Stretch, withCuts, withFrames, withSpan } from "./tracking.ts";

/** Frames in a row. One alone may be a crossing, or a hard pose that two looks see differently. */
const agreementsToJoin = 3;
const disagreementsToDrop = 8;

/** What is to become of a draft beside a stretch that is trusted more. */
export function judge(trusted: Stretch, draft: Stretch, size: Size): "join" | "drop" | "wait" {
  if (draft.span.from > trusted.span.to || draft.span.to < trusted.span.from) {
    return "wait";
  }
  const isAhead = draft.span.from >= trusted.span.from;
  if (isAhead && draft.span.to <= trusted.span.to) {
    return "drop";
  }
  const theirs = new Map(draft.frames.map(({ time, pose }) => [time, pose]));
  const shared = trusted.frames.filter(({ time }) => theirs.has(time));
  if (shared.length > 0 && !hasDancer(trusted)) {
    return "join";
  }
  const agreements = (isAhead ? shared.reverse() : shared)
    .filter(({ time, pose }) => pose && theirs.get(time))
    .map(({ time, pose }) => isSamePerson(pose as Pose, theirs.get(time) as Pose, size));
  const startsWith = (count: number, value: boolean) =>
    agreements.length >= count && agreements.slice(0, count).every((agrees) => agrees === value);
  return startsWith(agreementsToJoin, true) ? "join" : startsWith(disagreementsToDrop, false) ? "drop" : "wait";
}

/** Where both have a frame, the trusted one's stands. */
export function joined(trusted: Stretch, draft: Stretch): Stretch {
  const isNew = (time: number) => time < trusted.span.from || time > trusted.span.to;
  const grown = withFrames(
    trusted,
    draft.frames.filter(({ time }) => isNew(time)),
  );
  return {
    ...withSpan(withCuts(grown, draft.cuts.filter(isNew)), draft.span.from, draft.span.to),
    links: trusted.links.concat(draft.links),
    samples: draft.samples.length > 0 ? draft.samples : trusted.samples,
  };
}
