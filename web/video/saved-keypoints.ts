import { withoutExtension } from "../intake/entry.ts";
import type { FilmFacts } from "./film/film.ts";
import type { Take } from "./take.ts";

const rounded = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;
const seconds = (time: number): number => rounded(time, 6);

/** The saved-keypoints file, version 1, with a line for each frame. */
export function savedKeypoints(take: Take, { width, height }: FilmFacts, filmName: string): File {
  const head = JSON.stringify({
    format: "sugatami-keypoints",
    version: 1,
    layout: "mediapipe-33",
    width,
    height,
    cuts: take.cuts.map(seconds),
    cameraMoves: take.cameraMoves.map(({ from, to }) => [seconds(from), seconds(to)]),
  });
  const lines = take.frames.map(({ time, pose }) =>
    JSON.stringify({
      time: seconds(time),
      // A fifth of a pixel at 1080p, and a millimetre: both well below the detector's noise.
      image: pose ? Array.from(pose.image, (value, at) => rounded(value, at % 3 === 2 ? 2 : 4)) : null,
      world: pose ? Array.from(pose.world, (value) => rounded(value, 3)) : null,
    }),
  );
  const name = `${withoutExtension(filmName)}.json`;
  return new File([head.slice(0, -1), ',"frames":[\n', lines.join(",\n"), "\n]}\n"], name, {
    type: "application/json",
  });
}
