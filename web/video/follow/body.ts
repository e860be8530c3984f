import { core } from "../core.ts";
import type { Pose } from "../detector/detector.ts";
import { distance, mean, type Point, type Size } from "../geometry.ts";

/** Where a person's hips are and how tall they would stand, in pixels. */
export interface Body extends Point {
  stature: number;
}

/** Landmark numbers, left and right. */
export const ears = [7, 8] as const;
export const shoulders = [11, 12] as const;
export const elbows = [13, 14] as const;
export const wrists = [15, 16] as const;
export const pinkies = [17, 18] as const;
export const indexFingers = [19, 20] as const;
export const hips = [23, 24] as const;
export const knees = [25, 26] as const;
export const ankles = [27, 28] as const;
export const heels = [29, 30] as const;
export const toes = [31, 32] as const;
const trunkAndLegs = [...shoulders, ...hips, ...knees, ...ankles];

/** Metres. The detector gives everybody about this height. */
const worldStature = 1.6;
const legsPerStature = 2;

export const visibility = (pose: Pose, landmark: number): number => pose.image[3 * landmark + 2] ?? 0;

function middle(triples: Float32Array, landmarks: readonly number[], { width, height }: Size): Point {
  const along = (axis: number) => mean(landmarks.map((landmark) => triples[3 * landmark + axis] ?? 0));
  return { x: along(0) * width, y: along(1) * height };
}

/** The pixel in the middle of some landmarks. */
export const pixelOf = (pose: Pose, landmarks: readonly number[], size: Size): Point =>
  middle(pose.image, landmarks, size);

export function bodyOf(pose: Pose, size: Size): Body {
  // The same limbs measured in pixels and in metres give a scale that a crouch or a bow does not change.
  const spread = (triples: Float32Array, scale: Size) => {
    const centre = middle(triples, hips, scale);
    return mean(trunkAndLegs.map((landmark) => distance(middle(triples, [landmark], scale), centre)));
  };
  const pixelsPerMetre = spread(pose.image, size) / spread(pose.world, { width: 1, height: 1 });
  return { ...pixelOf(pose, hips, size), stature: worldStature * pixelsPerMetre };
}

/** A pose as the core takes it. */
export const personOf = (pose: Pose, size: Size): { image: Float32Array; stature: number } => ({
  image: pose.image,
  stature: bodyOf(pose, size).stature / size.width,
});

/** Whether one person can be at both places, so many seconds apart. */
export const isWithinReach = (a: Body, b: Body, seconds: number): boolean =>
  core.isWithinReach((legsPerStature * distance(a, b)) / a.stature, b.stature / a.stature, seconds);

/** How far a pixel is from the nearest part of a person, in statures. */
export function gapTo(pose: Pose, pixel: Point, size: Size): number {
  const parts = [ears, [...shoulders, ...hips], ...[...trunkAndLegs, ...elbows].map((landmark) => [landmark])];
  return Math.min(...parts.map((part) => distance(pixelOf(pose, part, size), pixel))) / bodyOf(pose, size).stature;
}

/** The mean distance between the joints of two poses, in statures. */
export function mismatch(a: Pose, b: Pose, size: Size): number {
  const gaps = trunkAndLegs.map((landmark) => distance(pixelOf(a, [landmark], size), pixelOf(b, [landmark], size)));
  return mean(gaps) / bodyOf(a, size).stature;
}

/** Left and right do not count, since the detector may mix them up. */
export function isSamePerson(a: Pose, b: Pose, size: Size): boolean {
  const gaps = [shoulders, hips, knees, ankles].map((pair) => distance(pixelOf(a, pair, size), pixelOf(b, pair, size)));
  return mean(gaps) < 0.12 * bodyOf(a, size).stature;
}
