// Measures a mirrored passage against its dance, as babylon-mmd plays them.
import { joints, model } from "./choreography.js";
import { distance, play } from "./player.js";

export const framesFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** For each frame, the place of each joint. */
export async function perform(dance, frames) {
  const poses = await play({ model, dance, frames });
  return poses.map((pose) => new Map([...pose].map(([name, { position }]) => [name, position])));
}

const furthest = (pose, wanted) =>
  Math.max(...[...joints.keys()].map((name) => distance(pose.get(name), wanted(name))));

/** The furthest that a joint moves in one frame. */
export const topSpeed = (poses) =>
  poses.slice(1).reduce(
    (top, pose, index) =>
      Math.max(
        top,
        furthest(pose, (name) => poses[index].get(name)),
      ),
    0,
  );

/**
 * `original` and `result` hold the poses from frame `first` on. Gives how far any joint is from where it belongs,
 * within the passage and outside its blends.
 */
export function misplacement(original, result, { from, to, blend, plane, offset }, first = 0) {
  const worst = { inside: 0, outside: 0 };
  for (const [index, pose] of result.entries()) {
    const frame = first + index;
    const was = (name, moveX) => original[index].get(name).with(0, moveX(original[index].get(name)[0]));
    if (frame >= from && frame <= to) {
      worst.inside = Math.max(
        worst.inside,
        furthest(pose, (name) => was(joints.get(name), (x) => 2 * plane - x)),
      );
    } else if (frame <= from - blend || frame >= to + blend) {
      worst.outside = Math.max(
        worst.outside,
        furthest(pose, (name) => was(name, (x) => (frame > to ? x + offset : x))),
      );
    }
  }
  return worst;
}
