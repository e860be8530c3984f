export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const middleOf = (points: readonly Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

/** A copy of `point`, moved by a share of the way from one place to another. */
export const carried = <Moved extends Point>(point: Moved, from: Point, to: Point, share = 1): Moved => ({
  ...point,
  x: point.x + share * (to.x - from.x),
  y: point.y + share * (to.y - from.y),
});
