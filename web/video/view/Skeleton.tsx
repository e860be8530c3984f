import type { JSX } from "preact";
import type { Pose } from "../detector/detector.ts";
import { ankles, ears, elbows, heels, hips, knees, pixelOf, shoulders, toes, wrists } from "../follow/body.ts";
import type { Size } from "../geometry.ts";

/** A stroke runs through the middles of groups of landmarks. */
type Stroke = (readonly number[])[];

const limbs = (side: 0 | 1): Stroke[] =>
  [
    [wrists, elbows, shoulders],
    [hips, knees, ankles, heels, toes, ankles],
  ].map((joints) => joints.map((pair) => [pair[side]]));

const parts: Record<string, Stroke[]> = {
  trunk: [
    [[shoulders[0]], [shoulders[1]], [hips[1]], [hips[0]], [shoulders[0]]],
    [shoulders, ears],
  ],
  left: limbs(0),
  right: limbs(1),
};

export function Skeleton({ pose, size }: { pose: Pose | undefined; size: Size }): JSX.Element | null {
  if (!pose) {
    return null;
  }
  const path = (strokes: Stroke[]) =>
    strokes
      .map((stroke) => `M${stroke.map((group) => pixelOf(pose, group, size)).map(({ x, y }) => `${x} ${y}`)}`)
      .join("");
  return (
    <svg class="video-skeleton" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      <path class="outline" d={path(Object.values(parts).flat())} />
      {Object.entries(parts).map(([name, strokes]) => (
        <path key={name} class={name} d={path(strokes)} />
      ))}
    </svg>
  );
}
