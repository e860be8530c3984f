import { core } from "../core.ts";
import type { Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { personOf } from "./body.ts";

/** The colours at a few places on a body, as the core measures them. */
export type Appearance = readonly number[];

/** The colours under a pose, or under its copy so many statures `aside`. */
export function appearanceOf(pose: Pose, { picture }: FilmFrame, aside = 0): Appearance {
  const { image, stature } = personOf(pose, picture);
  return core.appearanceOf(picture, { image: image.map((x, at) => (at % 3 ? x : x + aside * stature)), stature });
}

/** How unlike the nearest of some samples it is: 0.1 is a difference of about a tenth in each colour. */
export const appearanceDistance = (appearance: Appearance, samples: readonly Appearance[]): number =>
  core.appearanceDistance(appearance, samples.flat());

/** The distance from which the detector may have slid onto someone passing by. */
const doubtful = 0.13;
/** Seconds. A doubt that lasts this long without the dancer turning up elsewhere was a turn or a change of light. */
const longestDoubt = 2;
/** Seconds between samples, and between glances to either side while in doubt. */
const sampleInterval = 0.4;
const glanceInterval = 0.2;
const mostSamples = 32;
/** Statures. */
const asides = [0.25, 0.32, 0.4, 0.48, 0.56, 0.64, 0.72, 0.8].flatMap((aside) => [-aside, aside]);

/** The ways that the dancer has looked lately, and whether the person being tracked still looks so. */
export class AppearanceModel {
  samples: readonly Appearance[];
  /** The time of the first of the latest frames that look wrong. */
  doubtSince: number | undefined;
  #sampleTime = Infinity;
  #glanceTime = Infinity;

  constructor(samples: readonly Appearance[]) {
    this.samples = samples;
  }

  distanceTo(pose: Pose, frame: FilmFrame, aside = 0): number {
    return appearanceDistance(appearanceOf(pose, frame, aside), this.samples);
  }

  note(frame: FilmFrame, pose: Pose): void {
    const appearance = appearanceOf(pose, frame);
    const isOdd = this.samples.length > 0 && appearanceDistance(appearance, this.samples) >= doubtful;
    const since = this.doubtSince ?? frame.time;
    this.doubtSince = isOdd && Math.abs(frame.time - since) < longestDoubt ? since : undefined;
    if (this.doubtSince === undefined && (isOdd || Math.abs(frame.time - this.#sampleTime) >= sampleInterval)) {
      this.samples = [...this.samples, appearance].slice(-mostSamples);
      this.#sampleTime = frame.time;
    }
  }

  /** Whether a pose, or its copy so many statures aside, wears the dancer's colours far more truly than `tracked`. */
  fitsBetter(pose: Pose, tracked: Pose, frame: FilmFrame, aside = 0): boolean {
    return this.distanceTo(pose, frame, aside) < 0.65 * this.distanceTo(tracked, frame);
  }

  /** While in doubt: how many statures beside the tracked person the dancer's colours show. It needs no detector. */
  glance(tracked: Pose, frame: FilmFrame): number | undefined {
    if (this.doubtSince === undefined || Math.abs(frame.time - this.#glanceTime) < glanceInterval) {
      return undefined;
    }
    this.#glanceTime = frame.time;
    const distances = asides.map((aside) => this.distanceTo(tracked, frame, aside));
    const aside = asides[distances.indexOf(Math.min(...distances))];
    return this.fitsBetter(tracked, tracked, frame, aside) ? aside : undefined;
  }
}
