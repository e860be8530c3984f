import { withoutExtension } from "../intake/entry.ts";
import type { Hand } from "./detector/detector.ts";
import type { FilmFacts } from "./film/film.ts";
import type { Excerpt } from "./tracking.ts";

const rounded = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;
const allRounded = (values: Iterable<number>, digits: number): number[] =>
  Array.from(values, (value) => rounded(value, digits));
const seconds = (time: number): number => rounded(time, 6);

const savedHand = (hand: Hand | null) =>
  hand && { score: rounded(hand.score, 2), image: allRounded(hand.image, 4), world: allRounded(hand.world, 4) };

/** The saved-keypoints file, version 2, with a line for each frame. */
export function savedKeypoints(excerpt: Excerpt, { width, height }: FilmFacts, filmName: string): File {
  const head = JSON.stringify({
    format: "sugatami-keypoints",
    version: 2,
    layout: "mediapipe-33",
    width,
    height,
    cuts: excerpt.cuts.map(seconds),
    cameraMoves: excerpt.cameraMoves.map(({ from, to }) => [seconds(from), seconds(to)]),
    cameraFov: rounded(excerpt.cameraFov, 2),
  });
  const hasHands = excerpt.frames.some(({ hands }) => hands);
  const lines = excerpt.frames.map(({ time, pose, hands }, index) => {
    const camera = excerpt.cameras[index];
    return JSON.stringify({
      time: seconds(time),
      // A fifth of a pixel at 1080p, and a millimetre: both well below the detector's noise.
      image: pose ? Array.from(pose.image, (value, at) => rounded(value, at % 3 === 2 ? 2 : 4)) : null,
      world: pose ? allRounded(pose.world, 3) : null,
      camera: camera ? allRounded(camera, 5) : null,
      hands: hasHands ? (hands ?? [null, null]).map(savedHand) : undefined,
    });
  });
  const name = `${withoutExtension(filmName)}.json`;
  return new File([head.slice(0, -1), ',"frames":[\n', lines.join(",\n"), "\n]}\n"], name, {
    type: "application/json",
  });
}
