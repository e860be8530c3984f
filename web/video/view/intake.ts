import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Refused } from "../../engine/outcome.ts";
import { until } from "../../engine/until.ts";
import type { Playhead } from "../../playback/playhead.ts";
import type { Timing } from "../../playback/timing.ts";
import { savedKeypoints } from "../saved-keypoints.ts";
import { Session } from "../session.ts";
import { Sound } from "../sound/sound.ts";
import { explain } from "./failure-text.ts";
import { FilmClock } from "./film-clock.ts";

/** Finds the dancer's keypoints in a video, and then plays it in step with the playhead. */
export class VideoIntake {
  readonly file: File;
  readonly session: Session;
  readonly clock: FilmClock;
  readonly sound: Sound;
  /** The saved-keypoints file whenever there is a result, and nothing while a new one is being made. */
  readonly saved: ReadonlySignal<File | undefined>;
  /** Set while a trim handle is being dragged: the video then shows the clock's time even during detection. */
  readonly isHeld = signal(false);
  readonly isAudible = signal(false);

  readonly #stop: () => void;

  /** `timing` says how the motion that was traced from the result lies on the video. */
  constructor(file: File, playhead: Playhead, timing: ReadonlySignal<Timing | undefined>) {
    const session = new Session(file);
    this.file = file;
    this.session = session;
    this.clock = new FilmClock(session, playhead, timing);
    this.sound = new Sound(file);
    this.saved = computed(() => {
      const [result, facts] = [session.result.value, session.facts.value];
      return result && facts && savedKeypoints(result, facts, file.name);
    });
    this.#stop = this.saved.subscribe((saved) => {
      this.clock.rejoinPlayhead();
      // Not before, since detection needs every core.
      if (saved) {
        this.sound.measure();
      }
    });
    session.resume();
  }

  /** Waits until the video has opened, or has been refused. */
  async whyUnusable(signal: AbortSignal): Promise<Refused | undefined> {
    const { facts, failure } = this.session;
    await until(() => Boolean(facts.value ?? failure.value), signal);
    const refusal = facts.peek() ? undefined : failure.peek();
    return refusal && { name: this.file.name, problem: { words: explain(refusal) } };
  }

  dispose(): void {
    this.#stop();
    this.session.close();
    this.sound.dispose();
  }
}
