import { angleTowards, type Crop } from "../detector/crop.ts";
import type { Hand, HandDetector, HandLook, Pose } from "../detector/detector.ts";
import { carried, distance, type Point } from "../geometry.ts";
import { bodyOf, elbows, indexFingers, pinkies, pixelOf, wrists } from "./body.ts";

export type Side = 0 | 1;

/** Statures. */
const cropSide = 0.18;
const widestWristGap = 0.07;
const handCropSides = { least: 0.06, most: 0.35 };
const mostRefinements = 2;

/** Where the body's rough points say that a hand is. */
function guesses(pose: Pose, side: Side, picture: ImageData): Crop[] {
  const { stature } = bodyOf(pose, picture);
  const [elbow, wrist] = [pixelOf(pose, [elbows[side]], picture), pixelOf(pose, [wrists[side]], picture)];
  const knuckles = pixelOf(pose, [indexFingers[side], pinkies[side]], picture);
  const alongHand = { ...knuckles, side: cropSide * stature, angle: angleTowards(wrist, knuckles) };
  return [alongHand, { ...alongHand, side: 1.4 * alongHand.side, angle: angleTowards(elbow, knuckles) }];
}

const isAlike = (a: Crop, b: Crop): boolean =>
  distance(a, b) < 0.08 * a.side && Math.abs(Math.log(a.side / b.side)) < 0.15 && Math.cos(a.angle - b.angle) > 0.95;

/** Follows one of the dancer's hands through frames whose poses are known. */
export class HandFollower {
  readonly #detect: HandDetector;
  readonly #side: Side;
  #last: { crop: Crop; wrist: Point } | undefined;

  constructor(detect: HandDetector, side: Side) {
    this.#detect = detect;
    this.#side = side;
  }

  async follow(picture: ImageData, pose: Pose): Promise<Hand | null> {
    const wrist = pixelOf(pose, [wrists[this.#side]], picture);
    const carriedOn = this.#last ? [carried(this.#last.crop, this.#last.wrist, wrist)] : [];
    this.#last = undefined;
    for (const crop of [...carriedOn, ...guesses(pose, this.#side, picture)]) {
      const look = await this.#closeIn(picture, crop);
      if (look && this.#belongs(look, pose, picture)) {
        this.#last = { crop: look.crop, wrist };
        return look.hand;
      }
    }
    return null;
  }

  /** The network is most exact on the crop that its own answer asks for. */
  async #closeIn(picture: ImageData, first: Crop): Promise<HandLook | undefined> {
    let crop = first;
    let look = await this.#detect(picture, crop);
    for (let count = 0; look && !isAlike(crop, look.crop) && count < mostRefinements; count++) {
      crop = look.crop;
      look = await this.#detect(picture, crop);
    }
    return look;
  }

  /** A crop may also show the other hand, or someone else's. */
  #belongs({ hand, crop }: HandLook, pose: Pose, picture: ImageData): boolean {
    const { stature } = bodyOf(pose, picture);
    const [x = 0, y = 0] = hand.image;
    const gap = (side: number) =>
      distance({ x: x * picture.width, y: y * picture.height }, pixelOf(pose, [wrists[side as Side]], picture)) /
      stature;
    const size = crop.side / stature;
    return (
      gap(this.#side) < Math.min(widestWristGap, gap(1 - this.#side) + widestWristGap / 4) &&
      size > handCropSides.least &&
      size < handCropSides.most
    );
  }
}
