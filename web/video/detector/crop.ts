import { core } from "../core.ts";
import { distance, type Point } from "../geometry.ts";

/** A square about a point, in the picture's pixels. */
export interface Crop extends Point {
  side: number;
  /** Radians by which its top leans to the right. */
  angle: number;
  isMirrored?: boolean;
}

/** The angle of a crop whose top points from one pixel to another. */
export const angleTowards = (from: Point, to: Point): number => Math.atan2(to.x - from.x, from.y - to.y);

/** MediaPipe frames a person by the hips and a point beyond the head, with a quarter to spare. */
export const cropAround = (hips: Point, top: Point): Crop => ({
  ...hips,
  side: 2.5 * distance(hips, top),
  angle: angleTowards(hips, top),
});

/** A direction in the crop as one in the picture. */
export function turned({ angle, isMirrored }: Crop, x: number, y: number): Point {
  const [cos, sin, right] = [Math.cos(angle), Math.sin(angle), isMirrored ? -x : x];
  return { x: right * cos - y * sin, y: right * sin + y * cos };
}

/** The picture's pixel at fractions of the crop. */
export function pixelAt(crop: Crop, u: number, v: number): Point {
  const { x, y } = turned(crop, u - 0.5, v - 0.5);
  return { x: crop.x + crop.side * x, y: crop.y + crop.side * y };
}

/** A network's x, y and z for each of some landmarks, on the picture's axes. */
export function worldOf(values: Float32Array, landmarks: readonly number[], crop: Crop): Float32Array {
  return Float32Array.from(
    landmarks.flatMap((landmark) => {
      const [u = 0, v = 0, z = 0] = values.subarray(3 * landmark);
      const { x, y } = turned(crop, u, v);
      return [x, y, z];
    }),
  );
}

/** A crop as a network's input: rows of red, green and blue from `black` to 1. It is overwritten by the next. */
export const inputOf = (picture: ImageData, crop: Crop, pixels: number, black: number): Float32Array =>
  core.cutCrop(picture, crop, pixels, black);
