import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";

/** A sheet over the unit square. Seen from outside with u to the right, v goes up. */
export interface Surface {
  at(u: number, v: number): Vector3;
  columns: number;
  rows: number;
}

/** Samples a sheet row by row. */
export const overGrid = <T>({ columns, rows }: Surface, sample: (u: number, v: number) => T): T[] =>
  Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) =>
    sample((index % (columns + 1)) / columns, Math.floor(index / (columns + 1)) / rows),
  );

export function normalOf({ at }: Surface, u: number, v: number): Vector3 {
  const step = 1e-3;
  // A pole has no width to take a direction from.
  const row = Clamp(v, 2 * step, 1 - 2 * step);
  const rightward = at(u + step, row).subtract(at(u - step, row));
  return at(u, row + step)
    .subtract(at(u, row - step))
    .cross(rightward)
    .normalize();
}

/** Clockwise from outside, as in a PMX. */
export const trianglesOf = ({ columns, rows }: Surface): number[] =>
  Array.from({ length: columns * rows }, (_, cell) => {
    const low = cell + Math.floor(cell / columns);
    const high = low + columns + 1;
    return [low, high, high + 1, low, high + 1, low + 1];
  }).flat();

/** Longitude 0 is the front, and grows toward +x. */
export const onUnitSphere = (longitude: number, latitude: number): Vector3 =>
  new Vector3(Math.sin(longitude) * Math.cos(latitude), Math.sin(latitude), -Math.cos(longitude) * Math.cos(latitude));

const sphere = (u: number, v: number): Vector3 => onUnitSphere(2 * Math.PI * u, Math.PI * (v - 0.5));

/** An even number of facets that looks round at this radius. Few matter where there is no graphics card. */
const facetsAround = (radius: number): number => 2 * Math.round(11 * Math.sqrt(radius));

export const globe = (center: Vector3, radius: number): Surface => ({
  at: (u, v) => sphere(u, v).scale(radius).add(center),
  columns: facetsAround(radius),
  rows: facetsAround(radius) / 2,
});

/** The hull of two balls. Its depth is scaled by `flatten`, so it must not run along z. */
export function limb(from: Vector3, fromRadius: number, to: Vector3, toRadius: number, flatten = 1): Surface {
  const axis = to.subtract(from).normalize();
  const across = axis.cross(Vector3.Forward()).normalize();
  const depth = across.cross(axis).scale(flatten);
  const taper = Math.asin((fromRadius - toRadius) / Vector3.Distance(from, to));
  const rows = 2 * Math.round(facetsAround(fromRadius) / 4) + 1;
  /** The share of v that each cap takes; the straight part has one row. */
  const cap = (rows - 1) / 2 / rows;
  const rise = (v: number, start: number, length: number) => Clamp((v - start) / length);
  return {
    at(u, v) {
      const latitude =
        (Math.PI / 2 + taper) * (rise(v, 0, cap) - 1) + taper + (Math.PI / 2 - taper) * rise(v, 1 - cap, cap);
      const along = rise(v, cap, 1 - 2 * cap);
      const { x, y, z } = onUnitSphere(2 * Math.PI * u, latitude).scale(fromRadius + (toRadius - fromRadius) * along);
      return Vector3.Lerp(from, to, along).add(across.scale(x)).add(axis.scale(y)).add(depth.scale(z));
    },
    columns: facetsAround(Math.max(fromRadius, toRadius)),
    rows,
  };
}
