import type { Detector, Pose } from "./detector/detector.ts";
import type { FilmFrame } from "./film/film.ts";
import { Follower } from "./follow/follower.ts";
import { type Shots, ShotWatcher } from "./shots/watcher.ts";

export interface PoseFrame {
  time: number;
  pose: Pose | undefined;
}

/** Weighs what the backdrop shows against what the dancer does, through one run of frames in either direction. */
export class Observer {
  readonly #follower: Follower;
  readonly #watcher = new ShotWatcher();
  readonly #times: number[] = [];
  /** Cuts that only the dancer shows, and changes of backdrop that they dance straight through. */
  readonly #leaps: number[] = [];
  readonly #falseCuts = new Set<number>();
  #pose: Pose | undefined;
  #lastWithDancer: FilmFrame | undefined;
  #lastWithout: FilmFrame | undefined;

  /** `dancer` is their pose in the first frame, if known. */
  constructor(detector: Detector, dancer: Pose | undefined) {
    this.#follower = new Follower(detector);
    this.#pose = dancer;
  }

  get shots(): Shots {
    const { cuts, cameraMoves } = this.#watcher.shots;
    return { cuts: [...cuts.filter((time) => !this.#falseCuts.has(time)), ...this.#leaps], cameraMoves };
  }

  /** Whether the last pose may yet prove to be someone else's. */
  get isInDoubt(): boolean {
    return this.#follower.isInDoubt;
  }

  /**
   * Takes over a frame, whose picture stays open until the next. Gives its pose, and the times of any earlier frames
   * whose poses have proved to be someone else's.
   */
  see(frame: FilmFrame): { pose: Pose | undefined; mistaken: number[] } {
    const known = this.#times.length === 0 ? this.#pose : undefined;
    if (known) {
      this.#follower.introduce(frame, known);
    }
    const isCut = this.#watcher.see(frame, this.#pose);
    const found = this.#follower.follow(frame, isCut);
    // A cut goes by the later of its two frames, whichever way the film runs.
    const boundary = Math.max(frame.time, this.#lastWithDancer?.time ?? frame.time);
    if (found?.step === "leap") {
      this.#leaps.push(boundary);
    } else if (isCut && found?.step === "unbroken") {
      this.#falseCuts.add(boundary);
    }
    const since = found?.mistakenSince;
    const mistaken = since === undefined ? [] : this.#times.slice(this.#times.lastIndexOf(since));
    this.#times.push(frame.time);
    this.#pose = known ?? found?.pose;
    this.#keep(frame);
    return { pose: this.#pose, mistaken };
  }

  close(): void {
    this.#lastWithDancer?.picture.close();
    this.#lastWithout?.picture.close();
  }

  #keep(frame: FilmFrame): void {
    this.#lastWithout?.picture.close();
    if (this.#pose) {
      this.#lastWithDancer?.picture.close();
      this.#lastWithDancer = frame;
    } else {
      this.#lastWithout = frame;
    }
  }
}
