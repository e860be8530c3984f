// Keypoint files as `{ name: text }`, made from the page's own sample dance.
import { filmedDance } from "../../../web/samples/film.ts";

const dance = filmedDance();
const { width, height } = dance;
export const size = { width, height };

/** Each of COCO-18's points is the middle of these of MediaPipe's. */
const coco18 = [[0], [11, 12], ...[12, 14, 16, 11, 13, 15, 24, 26, 28, 23, 25, 27, 5, 2, 8, 7].map((point) => [point])];

/** The dance ends as it starts, so it repeats as often as it takes. */
function pointsAt(frame) {
  const { image } = dance.frames[frame % dance.frames.length];
  const mean = (points, axis) => points.reduce((sum, point) => sum + image[3 * point + axis], 0) / points.length;
  return coco18.flatMap((points) =>
    [width, height, 1].map((scale, axis) => Number((scale * mean(points, axis)).toFixed(2))),
  );
}

/** The first frames of the sample, as the page saves a video's keypoints. */
export const savedKeypoints = (count = 90) => ({
  "dance.json": JSON.stringify({ ...dance, frames: dance.frames.slice(0, count) }),
});

/** The two files of the triangle method's article. pos.txt has Human3.6M's joints in millimetres, with z up. */
export function articleFiles(count = 60) {
  const joints = [
    [23, 24],
    [24],
    [26],
    [28],
    [23],
    [25],
    [27],
    [11, 12, 23, 24],
    [11, 12],
    [0],
    [7, 8],
    [11],
    [13],
    [15],
    [12],
    [14],
    [16],
  ];
  const poseAt = (frame) => {
    const { world } = dance.frames[frame];
    const mean = (points, axis) =>
      (1000 * points.reduce((sum, point) => sum + world[3 * point + axis], 0)) / points.length;
    return joints
      .map((points, label) => `${label} ${mean(points, 0)} ${mean(points, 2)} ${900 - mean(points, 1)}, `)
      .join("");
  };
  const lines = (lineAt) => `${Array.from({ length: count }, (_, frame) => lineAt(frame)).join("\n")}\n`;
  return {
    smoothed: {
      "smoothed.txt": lines((frame) =>
        pointsAt(frame)
          .filter((_, index) => index % 3 < 2)
          .join(" "),
      ),
    },
    pos: { "pos.txt": lines(poseAt) },
  };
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
