/// <reference lib="esnext.array" />
import type { Crop } from "../detector/crop.ts";
import type { Detector, Pose, PoseLook } from "../detector/detector.ts";
import { carried, distance, mean, type Point } from "../geometry.ts";
import { type Body, bodyOf, hips, isSamePerson, mismatch, shoulders, visibility } from "./body.ts";
import { combined, isUnsure } from "./second-look.ts";

export interface Sighting extends PoseLook {
  body: Body;
  /** Where the person was a frame earlier. */
  before: Point;
}

/** Statures. Two looks at a person agree to about 0.01; a figure that is imagined in foliage shifts or vanishes. */
const mostWavering = 0.03;
const mostLooksToSettle = 3;
/** The share of a person's last step by which the crop is moved ahead of them. */
const lead = 0.8;
/** Second looks are saved up at this rate a frame, for the bursts in which they are needed. */
const spareLooksPerFrame = 1 / 8;
const mostSpareLooks = 8;

/** Points the detector at people. */
export class Viewfinder {
  readonly #detector: Detector;
  #spareLooks = 0;

  constructor(detector: Detector) {
    this.#detector = detector;
  }

  /** Looks in the next frame for the person of the last sighting. */
  async track(picture: ImageData, last: Sighting): Promise<Sighting | undefined> {
    this.#spareLooks = Math.min(mostSpareLooks, this.#spareLooks + spareLooksPerFrame);
    let sighting = await this.#look(picture, carried(last.crop, last.before, last.body, lead));
    if (sighting && this.#spareLooks >= 1 && isUnsure(sighting, last, picture)) {
      this.#spareLooks--;
      const second = await this.#look(picture, { ...sighting.crop, isMirrored: true });
      sighting = (second && sightingOf(combined(sighting, second, last.pose, picture), picture)) ?? sighting;
    }
    return sighting && { ...sighting, before: last.body };
  }

  /** The person in a rough crop, if they stay put while the crop closes in on them. */
  async lockOn(picture: ImageData, crop: Crop): Promise<Sighting | undefined> {
    let last = await this.#look(picture, crop);
    for (let looks = 1; last && looks < mostLooksToSettle; looks++) {
      const next: Sighting | undefined = await this.#look(picture, last.crop);
      if (next && mismatch(last.pose, next.pose, picture) < mostWavering) {
        return next;
      }
      last = next;
    }
    return undefined;
  }

  /** Each person in any of the views once, except the one who is `known`. */
  async *peopleIn(picture: ImageData, views: readonly Crop[], known?: Pose): AsyncGenerator<Sighting> {
    const poses = known ? [known] : [];
    const isNew = ({ pose }: Sighting) => !poses.some((other) => isSamePerson(other, pose, picture));
    const isAccountedFor = (crop: Crop) =>
      poses.map((pose) => bodyOf(pose, picture)).some((body) => distance(body, crop) < 0.1 * body.stature);
    for (const view of views) {
      for (const crop of await this.#detector.people(picture, view)) {
        const person = !isAccountedFor(crop) && (await this.lockOn(picture, crop));
        if (person && isNew(person)) {
          poses.push(person.pose);
          yield person;
        }
      }
    }
  }

  async #look(picture: ImageData, crop: Crop): Promise<Sighting | undefined> {
    const look = await this.#detector.pose(picture, crop);
    return look && sightingOf(look, picture);
  }
}

function sightingOf(look: PoseLook, picture: ImageData): Sighting | undefined {
  const body = bodyOf(look.pose, picture);
  const isTrunkSeen = mean([...shoulders, ...hips].map((landmark) => visibility(look.pose, landmark))) > 0.4;
  const hasSize = Number.isFinite(body.stature) && body.stature > 0 && look.crop.side > 0;
  return isTrunkSeen && hasSize ? { ...look, body, before: body } : undefined;
}
