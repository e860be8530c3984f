import type { Pose } from "../detector/detector.ts";
import type { FilmFrame, Span } from "../film/film.ts";
import { areRelated, hasMoved } from "./compare.ts";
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
  isPlain: boolean;
}

/** Seconds. A picture that comes back within this time was only hidden. */
const longestFlash = 0.35;
/** A slow pan shows only against an older frame, so some are kept, this many seconds apart. */
const milestoneInterval = 0.25;
const mostMilestones = 8;

const apart = (a: { time: number }, b: { time: number }): number => Math.abs(a.time - b.time);

/** Before a plain wall, only the dancer can show a cut. A wall that turns plain is just the lights going down. */
function isSameShot(a: Still, b: Still): boolean {
  const part = a.isPlain ? "whole" : "backdrop";
  return a.isPlain !== b.isPlain || areRelated(a[part], b[part]);
}

/** Notices cuts, pans and zooms in frames that come in order, forwards or backwards. */
export class ShotWatcher {
  readonly shots: Shots = { cuts: [], cameraMoves: [] };
  #previous: Still | undefined;
  #lastWithBackdrop: Still | undefined;
  #milestones: Still[] = [];
  /** The frame before each cut that may yet prove to be a flash. */
  #beforeCuts: Still[] = [];

  /** Says whether the frame is from another shot than the last. `dancer` is where they were last seen. */
  see({ time, thumbnail }: Pick<FilmFrame, "time" | "thumbnail">, dancer: Pose | undefined): boolean {
    const whole = edgesOf(thumbnail);
    if (isBlank(whole)) {
      return false;
    }
    const backdrop = backdropOf(whole, dancer);
    const still = { time, whole, backdrop, isPlain: isBlank(backdrop) };
    const previous = still.isPlain ? this.#previous : this.#lastWithBackdrop;
    this.#previous = still;
    this.#lastWithBackdrop = still.isPlain ? this.#lastWithBackdrop : still;
    if (previous && !isSameShot(previous, still)) {
      this.#milestones = [];
      this.#noteCut(previous, still);
      return true;
    }
    if (!still.isPlain) {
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
      (earlier) => earlier && hasMoved(earlier.backdrop, still.backdrop),
    );
    if (start) {
      // A pan that shows from one frame to the next began some time after the latest milestone.
      const since = start === previous ? (latest ?? start) : start;
      this.shots.cameraMoves.push({ from: Math.min(since.time, still.time), to: Math.max(since.time, still.time) });
    }
    this.#milestones = start ? [still] : [...this.#milestones, still].slice(-mostMilestones);
  }
}
