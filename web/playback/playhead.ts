import { computed, effect, signal } from "@preact/signals";
import { framesPerSecond } from "./timing.ts";

export { framesPerSecond };

/** MMD frames, both included. */
export interface FrameRange {
  readonly first: number;
  readonly last: number;
}

/** The one clock that the preview, the timeline and the video follow. It loops. */
export class Playhead {
  /** MMD frames, fractional while playing. */
  readonly frame = signal(0);
  readonly firstFrame = signal(0);
  readonly lastFrame = signal(0);
  readonly playing = signal(false);
  /** As a share of real time. */
  readonly speed = signal(1);
  /** As the user marked it. A typed one may be reversed or lie past the end. */
  readonly range = signal<FrameRange | undefined>(undefined);
  /** The frames of `range` that exist, if any do. */
  readonly marked = computed((): FrameRange | undefined => {
    const range = this.range.value;
    const first = Math.max(range?.first ?? Infinity, this.firstFrame.value);
    const last = Math.min(range?.last ?? 0, this.lastFrame.value);
    return first <= last ? { first, last } : undefined;
  });
  /** Whether playing keeps to the marked frames. */
  readonly looping = signal(true);

  constructor() {
    effect(() => (this.playing.value ? run(this) : undefined));
    for (const end of [this.firstFrame, this.lastFrame]) {
      end.subscribe(() => this.seek(this.frame.peek()));
    }
  }

  seek(frame: number): void {
    this.frame.value = Math.max(this.firstFrame.peek(), Math.min(frame, this.lastFrame.peek()));
  }

  /** Marks a range, and goes to its start. */
  goTo(range: FrameRange): void {
    this.range.value = { first: range.first, last: range.last };
    this.seek(range.first);
  }

  toggle(): void {
    this.playing.value = !this.playing.peek();
  }

  /** Pauses, and moves by whole frames. */
  step(frames: number): void {
    this.playing.value = false;
    this.seek(Math.floor(this.frame.peek()) + frames);
  }
}

/** Returns what stops it. */
function run({ frame, firstFrame, lastFrame, speed, marked, looping }: Playhead): () => void {
  let before: number | undefined;
  const tick = (now: number): void => {
    request = requestAnimationFrame(tick);
    const { first, last } = (looping.peek() && marked.peek()) || { first: firstFrame.peek(), last: lastFrame.peek() };
    const next = frame.peek() + ((now - (before ?? now)) / 1000) * framesPerSecond * speed.peek();
    before = now;
    frame.value = next < first || next > last ? first : next;
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
