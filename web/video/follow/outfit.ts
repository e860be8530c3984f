// Tells people apart by the colours they wear.
import { drawingBoard } from "../canvas.ts";
import type { Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { ankles, bodyOf, hips, knees, mean, pixelOf, shoulders } from "./body.ts";

/** The logarithms of red, green and blue at a few places on the body, less those of the whole frame's light. */
export type Outfit = number[];

/** Each is the middle of these landmarks: chest, belly, thighs and shins. */
const places = [
  [...shoulders, ...shoulders, ...shoulders, ...hips],
  [...shoulders, ...hips, ...hips],
  ...([0, 1] as const).flatMap((side) => [
    [hips[side], knees[side]],
    [knees[side], ankles[side]],
  ]),
];
const patchPerStature = 0.04;
const patchPixels = 4;
/** Of 255. Keeps the noise in dark colours from counting. */
const blackLevel = 24;

function logColour(pixels: Uint8ClampedArray): number[] {
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < pixels.length; at += 4) {
      sum += pixels[at] ?? 0;
    }
    return Math.log(blackLevel + (4 * sum) / pixels.length);
  });
}

const board = drawingBoard(patchPixels, patchPixels * places.length, "drawn");
board.imageSmoothingQuality = "low";

/** The colours under a pose, or under its copy so many statures `aside`. */
export function outfitOf(pose: Pose, { picture, thumbnail }: FilmFrame, aside = 0): Outfit {
  const { stature } = bodyOf(pose, picture);
  const side = patchPerStature * stature;
  // A patch beyond the frame would keep its last colour.
  board.fillRect(0, 0, board.canvas.width, board.canvas.height);
  for (const [row, place] of places.entries()) {
    const { x, y } = pixelOf(pose, place, picture);
    const [left, top] = [x + aside * stature - side / 2, y - side / 2];
    board.drawImage(picture, left, top, side, side, 0, row * patchPixels, patchPixels, patchPixels);
  }
  const { data } = board.getImageData(0, 0, board.canvas.width, board.canvas.height);
  const patchBytes = data.length / places.length;
  const light = logColour(thumbnail.data);
  return places.flatMap((_, row) =>
    logColour(data.subarray(row * patchBytes, (row + 1) * patchBytes)).map((value, at) => value - (light[at] ?? 0)),
  );
}

/** How unlike the nearest of some known outfits this one is: 0.1 is a difference of about a tenth in each colour. */
export const strangeness = (outfit: Outfit, known: readonly Outfit[]): number =>
  Math.min(...known.map((other) => mean(outfit.map((value, at) => Math.abs(value - (other[at] ?? 0))))));
