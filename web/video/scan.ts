import type { Link } from "#core/video";
import type { Detector, HandDetector, Pose } from "./detector/detector.ts";
import { type Film, tick } from "./film/film.ts";
import type { Appearance } from "./follow/appearance.ts";
import { personAt } from "./follow/follower.ts";
import { HandFollower } from "./follow/hands.ts";
import type { Point } from "./geometry.ts";
import { Observer } from "./observer.ts";
import type { PoseFrame } from "./tracking.ts";

/** A run through the film, backwards if `end` is the earlier. */
export interface Pass {
  start: number;
  end: number;
  /** The dancer in the frame at `start`, if known. */
  dancer?: Pose | undefined;
  /** How the dancer looks elsewhere. */
  samples: readonly Appearance[];
}

/** The news from one frame. Whatever is absent has not changed. */
export interface Report {
  /** The last is the frame in hand. Others come again if their poses prove to be someone else's, or are found late. */
  frames: PoseFrame[];
  link?: Link | undefined;
  /** All of this pass's so far. */
  cuts?: number[];
  samples?: readonly Appearance[] | undefined;
}

/** Answers whether to go on. */
export type OnReport = (report: Report, picture: ImageData) => boolean | Promise<boolean>;

/** To a report: go on, go on and send a picture with a coming report, or stop. */
export type Answer = "go" | "show" | "stop";
export type Listener = (report: Report, picture?: ImageBitmap) => Answer | Promise<Answer>;

/** Frames. The solver bridges a shorter gap as well as a second look would. */
const shortestGap = 4;

/** Finds the dancer and the camera's doings in a film. It holds a few pictures at a time. */
export class Scanner {
  readonly #film: Film;
  readonly #detector: Detector;

  constructor(film: Film, detector: Detector) {
    this.#film = film;
    this.#detector = detector;
  }

  async scan(pass: Pass, onReport: OnReport): Promise<void> {
    let { samples } = pass;
    /** Those since the dancer was last followed beyond doubt. */
    let unsettled: PoseFrame[] = [];
    let isSettled = pass.dancer !== undefined;
    for await (const { time, pose, link, mistaken, picture, observer } of this.#run(pass)) {
      const { follower, cuts } = observer;
      const frames: PoseFrame[] = [...mistaken.map((earlier) => ({ time: earlier, pose: undefined })), { time, pose }];
      unsettled = [...unsettled.filter((frame) => !mistaken.includes(frame.time)), ...frames];
      const news = follower.samples === samples ? undefined : follower.samples;
      samples = follower.samples;
      if (!(await onReport({ frames, link, cuts, samples: news }, picture))) {
        return;
      }
      if (pose && !follower.isInDoubt) {
        // A doubtful start is better tracked from its sure end, like a gap.
        const isDoubtfulStart = !isSettled && unsettled.length > 2 * shortestGap;
        const run = unsettled
          .splice(0)
          .map((frame) => (isDoubtfulStart && frame.time !== time ? { ...frame, pose: undefined } : frame));
        isSettled = true;
        if (!(await this.#fillGaps(run, samples, onReport))) {
          return;
        }
      }
    }
    await this.#fillGaps(unsettled, samples, onReport);
  }

  /** The person at a point, given in fractions of the frame on show at `time`. */
  async personAt(time: number, point: Point): Promise<PoseFrame | undefined> {
    const start = Math.min(time, this.#film.facts.span.to - tick);
    for await (const { time: shown, picture } of this.#film.frames(start, start + tick)) {
      const pose = await personAt(this.#detector, picture, point);
      return pose && { time: shown, pose };
    }
    return undefined;
  }

  /** Reports some frames, which are in order, again with their hands. */
  async findHands(detect: HandDetector, frames: readonly PoseFrame[], onReport: OnReport): Promise<void> {
    const [left, right] = [new HandFollower(detect, 0), new HandFollower(detect, 1)];
    const poses = new Map(frames.map(({ time, pose }) => [time, pose]));
    for await (const { time, picture } of this.#film.frames(frames[0]?.time ?? 0, frames.at(-1)?.time ?? 0)) {
      const pose = poses.get(time);
      const hands = pose && ([await left.follow(picture, pose), await right.follow(picture, pose)] as const);
      const goesOn = !hands || (await onReport({ frames: [{ time, pose, hands }] }, picture));
      if (!goesOn) {
        return;
      }
    }
  }

  /** The detector tracks a dancer whom it cannot find, as with their back turned, so a gap is tried from its far end. */
  async #fillGaps(frames: PoseFrame[], samples: Pass["samples"], onReport: OnReport): Promise<boolean> {
    let missed: number[] = [];
    for (const { time, pose } of frames) {
      if (!pose) {
        missed.push(time);
        continue;
      }
      const [end = time] = missed;
      if (missed.length >= shortestGap && !(await this.#fill({ start: time, end, dancer: pose, samples }, onReport))) {
        return false;
      }
      missed = [];
    }
    return true;
  }

  async #fill(pass: Pass, onReport: OnReport): Promise<boolean> {
    const doubted: PoseFrame[] = [];
    for await (const { time, pose, mistaken, picture, observer } of this.#run(pass)) {
      if (!pose || mistaken.length > 0 || observer.cuts.length > 0) {
        break;
      }
      doubted.push({ time, pose });
      if (
        (!observer.follower.isInDoubt || time === pass.end) &&
        !(await onReport({ frames: doubted.splice(0) }, picture))
      ) {
        return false;
      }
    }
    return true;
  }

  async *#run({ start, end, dancer, samples }: Pass) {
    const observer = new Observer(this.#detector, dancer, samples);
    try {
      for await (const frame of this.#film.frames(start, end)) {
        yield { ...frame, ...(await observer.see(frame)), observer };
      }
    } finally {
      observer.close();
    }
  }
}
