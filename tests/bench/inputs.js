// Inputs made for the benchmarks alone.
import { writePmx } from "../support/pmx.js";
import { times } from "../support/times.js";
import { controlNetFile, imageSize, openPoseFiles, pixelsAt, smoothedFile } from "../wasm/center/walker.js";

/** No name shows a side, so every bone and morph must be paired by its shape. Odd items mirror even ones. */
export function writeModel(vertices) {
  const side = (index) => (index % 2 === 0 ? 1 : -1);
  const place = (index, count) => {
    const pair = index >> 1;
    return [side(index) * (2 + Math.sin(pair)), (40 * pair) / count, Math.cos(pair * 1.7)];
  };
  const [boneCount, morphCount, movesEach] = [vertices / 200, vertices / 1000, 1000];
  return writePmx({
    points: times(vertices, (index) => place(index, vertices)),
    bones: times(boneCount, (index) => ({
      name: `b${index}`,
      parent: `b${index - 8}`,
      position: place(index, boneCount),
    })),
    morphs: times(morphCount, (index) => ({
      name: `m${index}`,
      moves: times(movesEach, (move) => ({
        point: 2 * ((index >> 1) * movesEach + move) + (index % 2),
        offset: [side(index) * 0.1, 0.2, 0],
      })),
    })),
  });
}

// Where each point of another layout lies among the walker's COCO-18.
const coco17 = [0, 15, 14, 17, 16, 5, 2, 6, 3, 7, 4, 11, 8, 12, 9, 13, 10];
const mediaPipe33 = [
  0, 15, 15, 15, 14, 14, 14, 17, 16, 0, 0, 5, 2, 6, 3, 7, 4, 7, 4, 7, 4, 7, 4, 11, 8, 12, 9, 13, 10, 13, 10, 13, 10,
];

function pointsAt(frame, layout) {
  const pixels = pixelsAt(frame);
  return layout.map((joint) => pixels[joint]);
}
const landmarksAt = (frame) =>
  pointsAt(frame, mediaPipe33).map(([x, y]) => ({
    x: x / imageSize.width,
    y: y / imageSize.height,
    z: -0.1,
    visibility: 0.9,
  }));
const file = (name, text) => [{ name, bytes: Buffer.from(text) }];
const json = (value) => file("walk.json", JSON.stringify(value));

/** The same walk in each format, as a list of files. */
export const keypointFormats = {
  ControlNet: (frames) => file("walk.json", controlNetFile(frames)),
  "OpenPose, a file a frame": (frames) => openPoseFiles(frames),
  AlphaPose: (frames) =>
    json(
      times(frames, (frame) => ({
        image_id: `${frame}.jpg`,
        keypoints: pointsAt(frame, coco17).flatMap((point) => [...point, 0.9]),
        score: 3,
      })),
    ),
  MMPose: (frames) =>
    json(
      times(frames, (frame) => ({
        frame_id: frame,
        instances: [{ keypoints: pointsAt(frame, coco17), keypoint_scores: coco17.map(() => 0.9) }],
      })),
    ),
  "MediaPipe JSON": (frames) =>
    json({ ...imageSize, frames: times(frames, (frame) => ({ frame, landmarks: landmarksAt(frame) })) }),
  "Saved keypoints": (frames) =>
    json({
      ...{ format: "sugatami-keypoints", version: 1, layout: "mediapipe-33", ...imageSize, cuts: [], cameraMoves: [] },
      frames: times(frames, (frame) => ({
        time: frame / 30,
        image: landmarksAt(frame).flatMap(({ x, y, visibility }) => [x, y, visibility]),
        world: null,
      })),
    }),
  "MediaPipe CSV": (frames) => {
    const header = ["frame", ...times(33, (point) => `x${point},y${point}`)];
    return file("walk.csv", [header, ...times(frames, (frame) => [frame, pointsAt(frame, mediaPipe33)])].join("\n"));
  },
  "smoothed.txt": (frames) => file("smoothed.txt", smoothedFile(frames)),
};
