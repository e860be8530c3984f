import type { Pose } from "../detector/detector.ts";
import type { FilmFrame, Span } from "../film/film.ts";
import { compare } from "./compare.ts";
import { backdropOf, type Edges, edgesOf, isBlank } from "./edges.ts";

export interface Shots {
  /** The times of the first frames of new shots. */
  cuts: number[];
  /** Pans and zooms. The spans may overlap. */
  cameraMoves: Span[];
}

interface Still {
  time: number;
  whole: Edges;
  backdrop: Edges;
}

/** Seconds. A picture that comes back within this time was only hidden. */
const longestFlash = 0.35;
/** A slow pan shows only against an older frame, so some are kept, this many seconds apart. */
const milestoneInterval = 0.25;
const mostMilestones = 8;

const apart = (a: { time: number }, b: { time: number }): number => Math.abs(a.time - b.time);

/** Before a plain wall, only the dancer can show a cut. */
function isSameShot(a: Still, b: Still): boolean {
  const part = isBlank(a.backdrop) || isBlank(b.backdrop) ? "whole" : "backdrop";
  return compare(a[part], b[part]) !== "unrelated";
}

/** Notices cuts, pans and zooms in frames that come in order, forwards or backwards. */
export class ShotWatcher {
  readonly shots: Shots = { cuts: [], cameraMoves: [] };
  #previous: Still | undefined;
  #milestones: Still[] = [];
  /** The frame before each cut that may yet prove to be a flash. */
  #beforeCuts: Still[] = [];

  /** Says whether the frame is from another shot than the last. `dancer` is where they were last seen. */
  see({ time, thumbnail }: Pick<FilmFrame, "time" | "thumbnail">, dancer: Pose | undefined): boolean {
    const whole = edgesOf(thumbnail);
    if (isBlank(whole)) {
      return false;
    }
    const still = { time, whole, backdrop: backdropOf(whole, dancer) };
    const previous = this.#previous;
    this.#previous = still;
    if (previous && !isSameShot(previous, still)) {
      this.#milestones = [];
      this.#noteCut(previous, still);
      return true;
    }
    if (!isBlank(still.backdrop)) {
      this.#watchCamera(still, previous);
    }
    return false;
  }

  #noteCut(previous: Still, still: Still): void {
    const recent = this.#beforeCuts.filter((before) => apart(before, still) <= longestFlash);
    const resumed = recent.findIndex((before) => isSameShot(before, still));
    if (resumed >= 0) {
      this.shots.cuts.splice(resumed - recent.length);
      this.#beforeCuts = recent.slice(0, resumed);
    } else {
      this.shots.cuts.push(Math.max(previous.time, still.time));
      this.#beforeCuts = [...recent, previous];
    }
  }

  #watchCamera(still: Still, previous: Still | undefined): void {
    const latest = this.#milestones.at(-1);
    if (latest && apart(latest, still) < milestoneInterval) {
      return;
    }
    const start = [previous, latest, this.#milestones[0]].find(
      (earlier) => earlier && compare(earlier.backdrop, still.backdrop) === "moved",
    );
    if (start) {
      // A pan that shows from one frame to the next began some time after the latest milestone.
      const since = start === previous ? (latest ?? start) : start;
      this.shots.cameraMoves.push({ from: Math.min(since.time, still.time), to: Math.max(since.time, still.time) });
    }
    this.#milestones = start ? [still] : [...this.#milestones, still].slice(-mostMilestones);
  }
}
