import type { Link } from "#core/video";
import { core } from "./core.ts";
import type { Detector, Pose } from "./detector/detector.ts";
import type { FilmFrame } from "./film/film.ts";
import type { Appearance } from "./follow/appearance.ts";
import { personOf } from "./follow/body.ts";
import { Follower } from "./follow/follower.ts";

export interface Observation {
  pose: Pose | undefined;
  /** The camera's motion from an earlier frame. */
  link: Link | undefined;
  /** The times of earlier frames whose poses have proved to be someone else's. */
  mistaken: number[];
}

/** Weighs what the background shows against what the dancer does, through one run of frames in either direction. */
export class Observer {
  readonly follower: Follower;
  readonly #watcher = new core.SceneWatcher();
  readonly #times: number[] = [];
  /** Cuts that only the dancer shows, and changes of background that they dance straight through. */
  readonly #leaps: number[] = [];
  readonly #falseCuts = new Set<number>();
  /** The dancer's latest, which masks them in frames where they are not found too. */
  #pose: Pose | undefined;
  #poseTime: number | undefined;

  /** `dancer` is their pose in the first frame, if known. */
  constructor(detector: Detector, dancer: Pose | undefined, samples: readonly Appearance[]) {
    this.follower = new Follower(detector, samples);
    this.#pose = dancer;
  }

  /** The times of the first frames of new shots. */
  get cuts(): number[] {
    return [...this.#watcher.cuts().filter((time) => !this.#falseCuts.has(time)), ...this.#leaps];
  }

  async see(frame: FilmFrame): Promise<Observation> {
    const mask = () => this.#pose && personOf(this.#pose, frame.picture);
    const known = this.#times.length === 0 ? this.#pose : undefined;
    const isCut = this.#watcher.see(frame.time, frame.picture, mask());
    if (known) {
      await this.follower.introduce(frame, known);
    }
    const found = known ? undefined : await this.follower.follow(frame, isCut);
    // A cut goes by the later of its two frames, whichever way the film runs.
    const boundary = Math.max(frame.time, this.#poseTime ?? frame.time);
    if (found?.step === "leap") {
      this.#leaps.push(boundary);
    } else if (isCut && found?.step === "unbroken") {
      this.#falseCuts.add(boundary);
    }
    const since = found?.mistakenSince;
    const mistaken = since === undefined ? [] : this.#times.slice(this.#times.lastIndexOf(since));
    const pose = known ?? found?.pose;
    this.#times.push(frame.time);
    this.#pose = pose ?? this.#pose;
    this.#poseTime = pose ? frame.time : this.#poseTime;
    return { pose, link: this.#watcher.track(mask()), mistaken };
  }

  close(): void {
    this.#watcher.delete();
  }
}
