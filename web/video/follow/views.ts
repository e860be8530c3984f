// The detector is shown a window on the frame, not all of it. That keeps other people out of its sight, and enlarges
// a distant dancer whom it would miss.
import { type Body, distance, type Point, type Size } from "./body.ts";

/** A square about a point, in the frame's pixels. */
export interface View extends Point {
  side: number;
  /** Shows only an upright strip down the middle, to tell neighbours apart. */
  isNarrow?: boolean;
}

/** Room for raised arms and for the next frame's movement. */
const sidePerStature = 1.9;

export const viewOf = ({ x, y, stature }: Body): View => ({ x, y, side: sidePerStature * stature });

/**
 * The view for the next frame. The detector looks where the dancer last was within the view, so the view may take
 * their own last step, which predicts the next, but can only creep towards framing them: a jolt loses them.
 */
export function glide(view: View, body: Body, before: Point): View {
  const lead = 0.8;
  const zoom = Math.min(1.02, Math.max(0.98, (viewOf(body).side / view.side) ** 0.1));
  const kept = zoom * Math.max(0.85, 1 - (0.025 * body.stature) / distance(view, body));
  const along = (axis: keyof Point) =>
    body[axis] + kept * (view[axis] - body[axis]) + lead * (body[axis] - before[axis]);
  return { x: along("x"), y: along("y"), side: zoom * view.side };
}

/** Squares that cover the frame and overlap by at least a third. */
function tiles({ width, height }: Size, side: number): View[] {
  const centres = (length: number) => {
    const steps = Math.ceil((1.5 * (length - side)) / side);
    return steps <= 0
      ? [length / 2]
      : Array.from({ length: steps + 1 }, (_, i) => side / 2 + ((length - side) * i) / steps);
  };
  return centres(height).flatMap((y) => centres(width).map((x) => ({ x, y, side })));
}

export const wholeView = ({ width, height }: Size): View => ({
  x: width / 2,
  y: height / 2,
  side: Math.max(width, height),
});

/** Views in which to look for anybody: those for near people, then those for distant ones. */
export function searchViews(size: Size): [View[], View[]] {
  const shortSide = Math.min(size.width, size.height);
  return [
    [wholeView(size), ...(size.width === size.height ? [] : tiles(size, shortSide))],
    tiles(size, 0.55 * shortSide),
  ];
}

/** Views of someone of unknown size, pointed at anywhere from head to knee. */
export const viewsAt = ({ x, y }: Point, { height }: Size): View[] =>
  [1.2, 0.75, 0.45, 0.28].flatMap((share) =>
    [0, 0.2, -0.2].map((drop) => ({ x, y: y + drop * share * height, side: share * height, isNarrow: true })),
  );

/** A view of the place so many statures beside a person. */
export const viewBeside = (body: Body, aside: number): View => ({
  ...viewOf(body),
  x: body.x + aside * body.stature,
  isNarrow: true,
});

export const viewsBeside = (body: Body): View[] => [-0.45, 0.45, -0.9, 0.9].map((aside) => viewBeside(body, aside));
