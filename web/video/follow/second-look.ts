// The pose network is not symmetric, so a mirrored crop gives a second opinion with faults of its own.
import type { Pose, PoseLook } from "../detector/detector.ts";
import type { Size } from "../geometry.ts";
import { mismatch, shoulders } from "./body.ts";

/** Radians about the vertical, 0 when facing the camera. */
function headingOf({ world }: Pose): number {
  const along = (axis: number) => (world[3 * shoulders[0] + axis] ?? 0) - (world[3 * shoulders[1] + axis] ?? 0);
  return Math.atan2(along(2), along(0));
}

/** Whether a pose is in a fast turn, has jumped from the last, or is hardly taken for a person. */
export function isUnsure(look: PoseLook, last: PoseLook, size: Size): boolean {
  const fastTurn = 0.3;
  const jump = 0.05;
  return (
    Math.cos(headingOf(look.pose) - headingOf(last.pose)) < Math.cos(fastTurn) ||
    mismatch(last.pose, look.pose, size) > jump ||
    look.score < 0.9
  );
}

/** The mean of two looks that agree. Of two that do not, the one that carries on from the `last` pose. */
export function combined(first: PoseLook, second: PoseLook, last: Pose, size: Size): PoseLook {
  const agreement = 0.04;
  if (mismatch(first.pose, second.pose, size) > agreement) {
    return mismatch(last, first.pose, size) <= mismatch(last, second.pose, size) ? first : second;
  }
  const average = (part: keyof Pose) => first.pose[part].map((value, at) => (value + (second.pose[part][at] ?? 0)) / 2);
  return { ...first, pose: { image: average("image"), world: average("world") } };
}
