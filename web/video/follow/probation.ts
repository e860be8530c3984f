// The detector sees wrong poses in someone who is bent double, and people in furniture. Such a first find says nothing
// of where the dancer is or what they wear, so it does not count until it has shown itself clearly or lasted.
import { type Body, ears, hips, isWithinReach, pixelOf, shoulders } from "./body.ts";
import type { Sighting } from "./viewfinder.ts";

const clearFramesToPass = 3;
/** Seconds. */
const longestProbation = 3;
const rivalInterval = 0.4;

/** Surely a person, with the head over the shoulders over the hips. */
export function isClear({ pose, score, crop }: Sighting): boolean {
  const unit = { width: 1, height: 1 };
  const height = (pair: readonly number[]) => -pixelOf(pose, pair, unit).y;
  const isUpright = Math.abs(crop.angle) < 0.7 && height(ears) > height(shoulders) && height(shoulders) > height(hips);
  return score > 0.95 && isUpright;
}

export class Probation {
  isOver = false;
  #find: { since: number; body: Body; clearFrames: number } | undefined;
  #rivalTime = Infinity;

  /** Whether it is time to look around for someone clearer than the person who is `held`. */
  wantsRival(time: number, held: Sighting): boolean {
    const isDue = !isClear(held) && Math.abs(time - this.#rivalTime) >= rivalInterval;
    this.#rivalTime = isDue ? time : this.#rivalTime;
    return isDue;
  }

  /** If the person in this frame cannot be the one before, gives the time at which that one was first seen. */
  note(time: number, held: Sighting | undefined): number | undefined {
    if (!held) {
      return undefined;
    }
    const former = this.#find;
    const kept = former && isWithinReach(former.body, held.body, 0) ? former : undefined;
    const since = kept?.since ?? time;
    const clearFrames = isClear(held) ? (kept?.clearFrames ?? 0) + 1 : 0;
    this.#find = { since, body: held.body, clearFrames };
    this.isOver = clearFrames >= clearFramesToPass || Math.abs(time - since) >= longestProbation;
    return kept ? undefined : former?.since;
  }
}
