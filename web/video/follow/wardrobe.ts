import type { Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { type Outfit, outfitOf, strangeness } from "./outfit.ts";

/** The strangeness from which the detector may have slid onto someone passing by. */
const doubtful = 0.13;
/** Seconds. A doubt that lasts this long without the dancer turning up elsewhere was a turn or a change of light. */
const longestDoubt = 2;
/** Seconds between notes of the outfit, and between glances to either side while in doubt. */
const noteInterval = 0.4;
const glanceInterval = 0.2;
const mostOutfits = 32;
/** Statures. */
const asides = [0.25, 0.32, 0.4, 0.48, 0.56, 0.64, 0.72, 0.8].flatMap((aside) => [-aside, aside]);

/** The ways that the dancer has looked lately, and whether the person being tracked still looks so. */
export class Wardrobe {
  outfits: Outfit[] = [];
  /** The time of the first of the latest frames that look wrong. */
  doubtSince: number | undefined;
  #noteTime = Infinity;
  #glanceTime = Infinity;

  strangenessOf(pose: Pose, frame: FilmFrame, aside = 0): number {
    return strangeness(outfitOf(pose, frame, aside), this.outfits);
  }

  note(frame: FilmFrame, pose: Pose): void {
    const outfit = outfitOf(pose, frame);
    const isOdd = this.outfits.length > 0 && strangeness(outfit, this.outfits) >= doubtful;
    const since = this.doubtSince ?? frame.time;
    this.doubtSince = isOdd && Math.abs(frame.time - since) < longestDoubt ? since : undefined;
    if (this.doubtSince === undefined && (isOdd || Math.abs(frame.time - this.#noteTime) >= noteInterval)) {
      this.outfits = [...this.outfits, outfit].slice(-mostOutfits);
      this.#noteTime = frame.time;
    }
  }

  /** Whether a pose, or its copy so many statures aside, wears the dancer's colours far more truly than `tracked`. */
  fitsBetter(pose: Pose, tracked: Pose, frame: FilmFrame, aside = 0): boolean {
    return this.strangenessOf(pose, frame, aside) < 0.65 * this.strangenessOf(tracked, frame);
  }

  /** While in doubt: how many statures beside the tracked person the dancer's colours show. It needs no detector. */
  glance(tracked: Pose, frame: FilmFrame): number | undefined {
    if (this.doubtSince === undefined || Math.abs(frame.time - this.#glanceTime) < glanceInterval) {
      return undefined;
    }
    this.#glanceTime = frame.time;
    const oddities = asides.map((aside) => this.strangenessOf(tracked, frame, aside));
    const aside = asides[oddities.indexOf(Math.min(...oddities))];
    return this.fitsBetter(tracked, tracked, frame, aside) ? aside : undefined;
  }
}
