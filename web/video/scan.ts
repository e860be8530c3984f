import type { Detector, Pose } from "./detector/detector.ts";
import { type Failure, failureOf } from "./failure.ts";
import type { Film } from "./film/film.ts";
import type { Point } from "./follow/body.ts";
import { Follower } from "./follow/follower.ts";
import { Observer, type PoseFrame } from "./observer.ts";
import type { Shots } from "./shots/watcher.ts";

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

/** The picture is only lent. A frame whose pose proves to be someone else's comes again, with neither. */
export type OnFrame = (frame: PoseFrame, picture?: ImageBitmap) => void;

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
    const observer = new Observer(this.#detector, dancer);
    this.#isStopped = false;
    try {
      for await (const frame of this.#frames(start, end)) {
        const { pose, mistaken } = observer.see(frame);
        for (const time of mistaken) {
          onFrame({ time, pose: undefined });
        }
        onFrame({ time: frame.time, pose }, frame.picture);
        if (this.#isStopped) {
          break;
        }
      }
      return observer.shots;
    } catch (thrown) {
      return { ...observer.shots, failure: failureOf(thrown) };
    } finally {
      observer.close();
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
