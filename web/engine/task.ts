import { batch, signal } from "@preact/signals";

type Work = (signal: AbortSignal) => Promise<void>;

/** Work of which only the latest run matters: starting it again cancels the run before. */
export class Task {
  readonly state = signal<"idle" | "running" | "cancelled">("idle");
  /** From 0 to 1, where it is known. */
  readonly progress = signal<number | undefined>(undefined);
  #controller = new AbortController();
  #work: Work | undefined;

  async run(work: Work): Promise<void> {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#work = work;
    const { signal } = this.#controller;
    batch(() => {
      this.state.value = "running";
      this.progress.value = undefined;
    });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) {
        throw error;
      }
    } finally {
      if (!signal.aborted) {
        this.state.value = "idle";
      }
    }
  }

  cancel(): void {
    this.#controller.abort();
    this.state.value = "cancelled";
  }

  retry(): void {
    if (this.#work) {
      this.run(this.#work);
    }
  }
}
