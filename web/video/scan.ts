import type { Detector, Pose } from "./detector/detector.ts";
import { type Failure, failureOf } from "./failure.ts";
import type { Film } from "./film/film.ts";
import type { Point } from "./follow/body.ts";
import { Follower } from "./follow/follower.ts";
import { type Shots, ShotWatcher } from "./shots/watcher.ts";

export interface PoseFrame {
  time: number;
  pose: Pose | undefined;
}

/** A run through the film, backwards if `end` is the earlier. */
export interface Pass {
  start: number;
  end: number;
  /** The dancer in the frame at `start`, if known. */
  dancer?: Pose | undefined;
}

/** What came before a failure still stands. */
export interface Outcome extends Shots {
  failure?: Failure;
}

/** The picture is only lent. */
export type OnFrame = (frame: PoseFrame, picture: ImageBitmap) => void;

/** Finds the dancer and the camera's doings in a film. It holds two pictures at most. */
export class Scanner {
  readonly #frames: Film["frames"];
  readonly #detector: Detector;
  #isStopped = false;

  constructor(frames: Film["frames"], detector: Detector) {
    this.#frames = frames;
    this.#detector = detector;
  }

  async scan({ start, end, dancer }: Pass, onFrame: OnFrame): Promise<Outcome> {
    const follower = new Follower(this.#detector);
    const watcher = new ShotWatcher();
    let known = dancer;
    let pose = dancer;
    let lastWithDancer: ImageBitmap | undefined;
    this.#isStopped = false;
    try {
      for await (const frame of this.#frames(start, end)) {
        if (watcher.see(frame, pose)) {
          follower.cut();
        }
        if (known) {
          follower.introduce(frame, known);
        }
        const found = follower.follow(frame);
        if (found?.hasLeapt) {
          watcher.shots.cuts.push(frame.time);
        }
        pose = known ?? found?.pose;
        known = undefined;
        onFrame({ time: frame.time, pose }, frame.picture);
        (pose ? lastWithDancer : frame.picture)?.close();
        lastWithDancer = pose ? frame.picture : lastWithDancer;
        if (this.#isStopped) {
          break;
        }
      }
      return watcher.shots;
    } catch (thrown) {
      return { ...watcher.shots, failure: failureOf(thrown) };
    } finally {
      lastWithDancer?.close();
    }
  }

  /** Ends the scan after the frame in hand. */
  stop(): void {
    this.#isStopped = true;
  }

  /** The person at a point, given in fractions of the frame on show at `time`. */
  async personAt(time: number, point: Point): Promise<PoseFrame | undefined> {
    for await (const frame of this.#frames(time, time)) {
      const pose = new Follower(this.#detector).personAt(frame, point);
      frame.picture.close();
      return pose && { time: frame.time, pose };
    }
    return undefined;
  }
}
