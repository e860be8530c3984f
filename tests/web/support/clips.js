// Keypoint files as `{ name: text }`, made from the page's own sample walk.
import { filmedWalk } from "../../../web/samples/film.ts";

const walk = filmedWalk();
const [{ canvas_width: width, canvas_height: height }] = walk;
export const size = { width, height };

/** The walk forward and then backward, as often as it takes. */
function pointsAt(frame) {
  const step = frame % (2 * walk.length);
  return walk[Math.min(step, 2 * walk.length - 1 - step)].people[0].pose_keypoints_2d;
}

const moved = (points, move) => points.map((value, index) => (index % 3 < 2 ? move(value, index % 3) : value));
const framesOf = (count, peopleAt) =>
  Array.from({ length: count }, (_, frame) => ({
    people: peopleAt(pointsAt(frame)).map((points) => ({ pose_keypoints_2d: points })),
  }));

export const openPoseFiles = (count) =>
  Object.fromEntries(
    framesOf(count, (points) => [points]).map((frame, index) => [
      `walk_${String(index).padStart(12, "0")}_keypoints.json`,
      JSON.stringify({ version: 1.3, ...frame }),
    ]),
  );

export const oneFile = (count = 120, peopleAt = (points) => [points]) => ({
  "walk.json": JSON.stringify(
    framesOf(count, peopleAt).map((frame) => ({ ...frame, canvas_width: width, canvas_height: height })),
  ),
});

/** A second, smaller walker far to the left. */
export const twoPeople = () =>
  oneFile(120, (points) => [points, moved(points, (value, axis) => 0.6 * value - (axis ? 0 : 200))]);

/** Points as fractions of an image whose size is not given. */
export const normalised = () => ({
  "walk.json": JSON.stringify(
    framesOf(120, (points) => [moved(points, (value, axis) => value / [width, height][axis])]),
  ),
});
