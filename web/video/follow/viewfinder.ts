import { drawingBoard } from "../canvas.ts";
import type { Detector, Pose } from "../detector/detector.ts";
import { type Body, bodyOf, hips, isSamePerson, mean, mismatch, type Point, shoulders, visibility } from "./body.ts";
import { glide, type View, viewOf } from "./views.ts";

/** A pose in the whole frame's terms, and the view in which it was found. */
export interface Sighting {
  pose: Pose;
  body: Body;
  view: View;
  /** Where the person was a frame earlier. */
  before: Point;
}

/** Pixels. The landmark network takes 256 across the dancer's part of the view. */
const viewPixels = 416;
/** The share of a narrow view that is hidden on each side. */
const narrowMargin = 0.32;
/** Statures. Two looks at a person agree to about 0.01; a figure that is imagined in foliage shifts or vanishes. */
const mostWavering = 0.03;

/**
 * Along one axis, the start and length in the frame and then on the board of each piece to draw. The frame's outermost
 * pixels are drawn out to fill the board, so that its border does not look like something in front of the dancer.
 */
function slices(length: number, centre: number, scale: number): [number, number, number, number][] {
  const start = viewPixels / 2 - scale * centre;
  const end = start + scale * length;
  const pieces: [number, number, number, number][] = [
    [0, 1, 0, Math.max(0, start + 1)],
    [length - 1, 1, end - 1, Math.max(0, viewPixels - end + 1)],
    [0, length, start, end - start],
  ];
  return pieces.filter((piece) => piece[3] > 0);
}

function inFrame({ image, world }: Pose, view: View, frame: ImageBitmap): Pose {
  const placed = new Float32Array(image.length);
  for (let at = 0; at < image.length; at += 3) {
    const [u = 0, v = 0, seen = 0] = image.subarray(at, at + 3);
    const x = (view.x + (u - 0.5) * view.side) / frame.width;
    const y = (view.y + (v - 0.5) * view.side) / frame.height;
    // The detector guesses at limbs beyond the frame, and may be sure of its guess.
    placed.set([x, y, x >= 0 && x <= 1 && y >= 0 && y <= 1 ? seen : 0], at);
  }
  return { image: placed, world };
}

/** Points the detector at parts of a frame. */
export class Viewfinder {
  readonly #detector: Detector;
  readonly #board = drawingBoard(viewPixels, viewPixels, "drawn");

  constructor(detector: Detector) {
    this.#detector = detector;
    this.#board.fillStyle = "gray";
  }

  /** Looks in the next frame for the person of the last sighting. */
  track(frame: ImageBitmap, last: Sighting): Sighting | undefined {
    const sighting = this.#look(frame, glide(last.view, last.body, last.before));
    return sighting && { ...sighting, before: last.body };
  }

  /** Looks for anybody. */
  find(frame: ImageBitmap, view: View): Sighting | undefined {
    this.#detector.reset();
    return this.#look(frame, view);
  }

  /** Starts tracking someone who was glimpsed in this frame: in a view of their own if they can be found there. */
  lockOn(frame: ImageBitmap, glimpse: Sighting): Sighting | undefined {
    const own = viewOf(glimpse.body);
    for (const view of [own, { ...own, isNarrow: true }, glimpse.view]) {
      const first = this.find(frame, view);
      const second = first && isSamePerson(glimpse.pose, first.pose, frame) && this.track(frame, first);
      if (second && mismatch(first.pose, second.pose, frame) < mostWavering) {
        return { ...second, before: second.body };
      }
    }
    return undefined;
  }

  /** Each person in any of the views once, except the one who is `known`. */
  everybodyIn(frame: ImageBitmap, views: readonly View[], known?: Pose): Sighting[] {
    const people: Sighting[] = [];
    const isNew = ({ pose }: Sighting) =>
      ![known, ...people.map((person) => person.pose)].some((other) => other && isSamePerson(other, pose, frame));
    for (const view of views) {
      const glimpse = this.find(frame, view);
      const person = glimpse && isNew(glimpse) && this.lockOn(frame, glimpse);
      if (person && isNew(person)) {
        people.push(person);
      }
    }
    return people;
  }

  #draw(frame: ImageBitmap, view: View): void {
    const scale = viewPixels / view.side;
    for (const [x, width, left, across] of slices(frame.width, view.x, scale)) {
      for (const [y, height, top, down] of slices(frame.height, view.y, scale)) {
        this.#board.drawImage(frame, x, y, width, height, left, top, across, down);
      }
    }
    if (view.isNarrow) {
      this.#board.fillRect(0, 0, narrowMargin * viewPixels, viewPixels);
      this.#board.fillRect(viewPixels, 0, -narrowMargin * viewPixels, viewPixels);
    }
  }

  #look(frame: ImageBitmap, view: View): Sighting | undefined {
    this.#draw(frame, view);
    const found = this.#detector.detect(this.#board.canvas);
    if (!found) {
      return undefined;
    }
    const pose = inFrame(found, view, frame);
    const body = bodyOf(pose, frame);
    const isTrunkSeen = mean([...shoulders, ...hips].map((landmark) => visibility(pose, landmark))) > 0.4;
    return isTrunkSeen && Number.isFinite(body.stature) && body.stature > 0
      ? { pose, body, view, before: body }
      : undefined;
  }
}
