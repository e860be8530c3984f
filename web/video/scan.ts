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

/** The picture is only lent. A frame comes again if its pose proves to be someone else's, or is found after all. */
export type OnFrame = (frame: PoseFrame, picture?: ImageBitmap) => void;

/** Frames. The solver bridges a shorter gap as well as a second look would. */
const shortestGap = 4;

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
    const gaps: Pass[] = [];
    let missed: number[] = [];
    this.#isStopped = false;
    try {
      for await (const { time, pose, mistaken, picture } of this.#run(observer, start, end)) {
        for (const earlier of mistaken) {
          onFrame({ time: earlier, pose: undefined });
        }
        onFrame({ time, pose }, picture);
        if (!pose) {
          missed.push(time);
        } else {
          gaps.push(...(missed.length >= shortestGap ? [{ start: time, end: missed[0] as number, dancer: pose }] : []));
          missed = [];
        }
      }
      for (const gap of gaps) {
        await this.#fill(gap, onFrame);
      }
      return observer.shots;
    } catch (thrown) {
      return { ...observer.shots, failure: failureOf(thrown) };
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

  /** The detector tracks a dancer whom it cannot find, as with their back turned, so a gap is tried from its far end. */
  async #fill({ start, end, dancer }: Pass, onFrame: OnFrame): Promise<void> {
    const observer = new Observer(this.#detector, dancer);
    const doubted: PoseFrame[] = [];
    for await (const { time, pose, mistaken, picture } of this.#run(observer, start, end)) {
      if (!pose || mistaken.length > 0 || observer.shots.cuts.length > 0) {
        break;
      }
      if (observer.isInDoubt) {
        doubted.push({ time, pose });
      } else {
        for (const frame of doubted.splice(0)) {
          onFrame(frame);
        }
        onFrame({ time, pose }, picture);
      }
    }
  }

  async *#run(observer: Observer, start: number, end: number) {
    try {
      for await (const frame of this.#isStopped ? [] : this.#frames(start, end)) {
        yield { ...frame, ...observer.see(frame) };
        if (this.#isStopped) {
          break;
        }
      }
    } finally {
      observer.close();
    }
  }
}
