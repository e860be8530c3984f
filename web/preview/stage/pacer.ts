/** Milliseconds. A picture slower than this is being drawn without a graphics card, and holds up the whole page. */
const slowPicture = 100;
const longestRest = 500;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Decides when a canvas is drawn: when asked to or resized, while it is in sight, and never at the page's expense. */
export class Pacer {
  readonly #draw: () => void;
  readonly #resizes = new ResizeObserver(() => this.request());
  readonly #sightings = new IntersectionObserver((entries) => this.#onSighting(entries));
  #inSight = true;
  #wanted = false;
  #running = false;

  constructor(canvas: HTMLCanvasElement, draw: () => void) {
    this.#draw = draw;
    this.#resizes.observe(canvas);
    this.#sightings.observe(canvas);
  }

  request(): void {
    this.#wanted = true;
    if (!this.#running) {
      this.#running = true;
      void this.#run();
    }
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#inSight = false;
  }

  #onSighting(entries: IntersectionObserverEntry[]): void {
    this.#inSight = entries.at(-1)?.isIntersecting ?? true;
    this.request();
  }

  async #run(): Promise<void> {
    try {
      await nextFrame();
      while (this.#wanted && this.#inSight) {
        this.#wanted = false;
        const start = performance.now();
        this.#draw();
        await nextFrame();
        const took = performance.now() - start;
        if (took > slowPicture) {
          await new Promise((resolve) => setTimeout(resolve, Math.min(took, longestRest)));
          await nextFrame();
        }
      }
    } finally {
      this.#running = false;
    }
  }
}
