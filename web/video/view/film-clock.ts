import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { framesPerSecond, type Playhead } from "../../playback/playhead.ts";
import type { Session } from "../session.ts";

/** The moment of the film to show: the playhead's, unless the user is looking at a part that has no track. */
export class FilmClock {
  readonly #session: Session;
  readonly #playhead: Playhead;
  /** The playhead's frame at which the track begins. */
  readonly #start: ReadonlySignal<number>;
  /** A look outside the track lasts until the playhead moves. */
  readonly #aside = signal<{ time: number; frame: number } | undefined>(undefined);

  readonly isPlaying = computed(
    () =>
      this.#playhead.playing.value &&
      this.#playhead.frame.value >= this.#start.value &&
      this.#session.result.value !== undefined,
  );
  readonly time = computed(() => {
    const [result, aside, frame] = [this.#session.result.value, this.#aside.value, this.#playhead.frame.value];
    if (aside && (!result || aside.frame === frame)) {
      return aside.time;
    }
    const played = Math.max(0, frame - this.#start.value) / framesPerSecond;
    return result ? result.span.from + played : this.#session.range.value.from;
  });

  constructor(session: Session, playhead: Playhead, start: ReadonlySignal<number>) {
    this.#session = session;
    this.#playhead = playhead;
    this.#start = start;
  }

  show(time: number): void {
    const span = this.#session.result.peek()?.span;
    this.#playhead.playing.value = false;
    this.#playhead.seek(this.#start.peek() + Math.max(0, time - (span?.from ?? time)) * framesPerSecond);
    const isOnTrack = span && time >= span.from && time <= span.to;
    this.#aside.value = isOnTrack ? undefined : { time, frame: this.#playhead.frame.peek() };
  }

  rejoinPlayhead(): void {
    this.#aside.value = undefined;
  }
}

/** Seconds. Aiming just past a frame's start keeps rounding from showing the frame before. */
const nudge = 0.0005;
/** Seconds of drift beyond which the film jumps, and below which it is only hurried or held back. */
const widestDrift = 0.4;

/** Brings a video element to `time`. Call it whenever that changes, and again when a seek has ended. */
export function keepInStep(video: HTMLVideoElement, time: number, isPlaying: boolean): void {
  const drift = time + nudge - video.currentTime;
  if (isPlaying && video.paused && !video.ended) {
    // A pause may overtake it, which is no fault.
    video.play().catch(() => {});
  } else if (!isPlaying) {
    video.pause();
  }
  if (!video.seeking && Math.abs(drift) > (isPlaying ? widestDrift : nudge) && time < video.duration) {
    video.currentTime = time + nudge;
  }
  video.playbackRate = isPlaying && Math.abs(drift) > 1 / framesPerSecond ? 1 + 0.15 * Math.sign(drift) : 1;
}
