// The samples load without the 3D engine, so they carry the little geometry that they need.
// Axes are MMD's: y is up, a dancer faces -z, and their left is +x.

export type Vector = readonly [x: number, y: number, z: number];
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** The sign of x on that side of the body. */
export type Side = 1 | -1;
export const left = 1;
export const right = -1;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const sum = (...terms: Vector[]): Vector => terms.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
export const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];
export const between = (from: Vector, to: Vector): Vector => sum(to, scaled(from, -1));
export const mix = (from: Vector, to: Vector, share: number): Vector => sum(from, scaled(between(from, to), share));
export const unit = (vector: Vector): Vector => scaled(vector, 1 / Math.hypot(...vector));
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The turn about a vector by its length in degrees. */
export function turn(degrees: Vector): Quaternion {
  const half = radians(Math.hypot(...degrees)) / 2;
  return half === 0 ? [0, 0, 0, 1] : [...scaled(unit(degrees), Math.sin(half)), Math.cos(half)];
}

/** The shortest turn from one direction to another. */
export function swing(from: Vector, to: Vector): Quaternion {
  const halfway = unit(sum(unit(from), unit(to)));
  return [...cross(unit(from), halfway), dot(unit(from), halfway)];
}

export const inverse = ([x, y, z, w]: Quaternion): Quaternion => [-x, -y, -z, w];

export function rotated(vector: Vector, [x, y, z, w]: Quaternion): Vector {
  const twice = scaled(cross([x, y, z], vector), 2);
  return sum(vector, scaled(twice, w), cross([x, y, z], twice));
}

/** Part of the shorter way from one turn to another. */
export function blend(from: Quaternion, to: Quaternion, share: number): Quaternion {
  const sign = from.reduce((total, part, index) => total + part * (to[index] as number), 0) < 0 ? -1 : 1;
  const parts = from.map((part, index) => part + (sign * (to[index] as number) - part) * share);
  const [x = 0, y = 0, z = 0, w = 1] = parts.map((part) => part / Math.hypot(...parts));
  return [x, y, z, w];
}
