// Where to look for people. A part of the frame enlarges a distant dancer, whom the finder would miss in the whole.
import type { Crop } from "../detector/crop.ts";
import type { Point, Size } from "../geometry.ts";
import type { Body } from "./body.ts";

const square = (x: number, y: number, side: number): Crop => ({ x, y, side, angle: 0 });

/** With room for raised arms and a few steps. */
export const viewOf = ({ x, y, stature }: Body): Crop => square(x, y, 1.9 * stature);

/** Squares that cover the frame and overlap by at least a third. */
function tiles({ width, height }: Size, side: number): Crop[] {
  const centres = (length: number) => {
    const steps = Math.ceil((1.5 * (length - side)) / side);
    return steps <= 0
      ? [length / 2]
      : Array.from({ length: steps + 1 }, (_, i) => side / 2 + ((length - side) * i) / steps);
  };
  return centres(height).flatMap((y) => centres(width).map((x) => square(x, y, side)));
}

export const wholeView = ({ width, height }: Size): Crop => square(width / 2, height / 2, Math.max(width, height));

/** Views in which to look for anybody: those for near people, then those for distant ones. */
export function searchViews(size: Size): [Crop[], Crop[]] {
  const shortSide = Math.min(size.width, size.height);
  return [
    [wholeView(size), ...(size.width === size.height ? [] : tiles(size, shortSide))],
    tiles(size, 0.55 * shortSide),
  ];
}

/** Views of someone of unknown size, pointed at anywhere from head to knee. */
export const viewsAt = ({ x, y }: Point, { height }: Size): Crop[] =>
  [1.2, 0.75, 0.45, 0.28].flatMap((share) =>
    [0, 0.2, -0.2].map((drop) => square(x, y + drop * share * height, share * height)),
  );

/** The crop of someone who would stand upright so many statures beside a person. */
export const cropBeside = ({ x, y, stature }: Body, aside: number): Crop =>
  square(x + aside * stature, y, 1.45 * stature);
