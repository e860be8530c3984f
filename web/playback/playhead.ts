import { effect, signal } from "@preact/signals";

export const framesPerSecond = 30;

/** The one clock that the preview, the plots and the film follow. It loops. */
export class Playhead {
  /** MMD frames, fractional while playing. */
  readonly frame = signal(0);
  readonly lastFrame = signal(0);
  readonly playing = signal(false);

  constructor() {
    effect(() => (this.playing.value ? run(this) : undefined));
    this.lastFrame.subscribe(() => this.seek(this.frame.peek()));
  }

  seek(frame: number): void {
    this.frame.value = Math.max(0, Math.min(frame, this.lastFrame.peek()));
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
function run({ frame, lastFrame }: Playhead): () => void {
  let before: number | undefined;
  const tick = (now: number): void => {
    request = requestAnimationFrame(tick);
    const next = frame.peek() + ((now - (before ?? now)) / 1000) * framesPerSecond;
    before = now;
    frame.value = next > lastFrame.peek() ? 0 : next;
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
