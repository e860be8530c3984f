import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Playhead } from "../../playback/playhead.ts";
import { frameAt, framesPerSecond, secondsAt, type Timing } from "../../playback/timing.ts";
import type { Session } from "../session.ts";

/** The moment of the film to show: the playhead's, unless the user is looking at a part that has no track. */
export class FilmClock {
  readonly #session: Session;
  readonly #playhead: Playhead;
  /** Unset until there is a track. */
  readonly #timing: ReadonlySignal<Timing | undefined>;
  /** A look outside the track lasts until the playhead moves. */
  readonly #aside = signal<{ time: number; frame: number } | undefined>(undefined);

  /** Seconds of the film for each real one: 0 while it stands still. */
  readonly rate = computed(() => {
    const [timing, { playing, speed }] = [this.#timing.value, this.#playhead];
    return timing && playing.value ? speed.value / timing.speed : 0;
  });
  readonly time = computed(() => {
    const [timing, aside, frame] = [this.#timing.value, this.#aside.value, this.#playhead.frame.value];
    if (aside && (!timing || aside.frame === frame)) {
      return aside.time;
    }
    return timing ? secondsAt(timing, frame) : this.#session.range.value.from;
  });

  constructor(session: Session, playhead: Playhead, timing: ReadonlySignal<Timing | undefined>) {
    this.#session = session;
    this.#playhead = playhead;
    this.#timing = timing;
  }

  show(time: number): void {
    const [span, timing] = [this.#session.result.peek()?.span, this.#timing.peek()];
    this.#playhead.playing.value = false;
    this.#playhead.seek(timing ? frameAt(timing, time) : 0);
    const isOnTrack = timing && span && time >= span.from && time <= span.to;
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

/** Browsers refuse any other. */
const rates = { least: 1 / 16, most: 16 };

/** Brings a video element to `time`. Call it whenever that changes, and again when a seek has ended. */
export function keepInStep(video: HTMLVideoElement, time: number, rate: number): void {
  const isPlaying = rate > 0;
  const drift = time + nudge - video.currentTime;
  if (isPlaying && video.paused && !video.ended) {
    // A pause may overtake it, which is no fault.
    video.play().catch(() => {});
  } else if (!isPlaying) {
    video.pause();
  }
  if (!video.seeking && Math.abs(drift) > (isPlaying ? widestDrift * rate : nudge) && time < video.duration) {
    video.currentTime = time + nudge;
  }
  const haste = Math.abs(drift) > 1 / framesPerSecond ? 1 + 0.15 * Math.sign(drift) : 1;
  video.playbackRate = isPlaying ? Math.max(rates.least, Math.min(rate * haste, rates.most)) : 1;
}
