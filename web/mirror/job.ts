import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { MirrorOptions } from "sugatami";
import { inWorker } from "../engine/client.ts";
import type { Outcome } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import type { Entry } from "../intake/entry.ts";
import type { ModelChoice } from "../model/choice.ts";
import { Playhead } from "../playback/playhead.ts";
import type { Mirrored } from "./mirror.worker.ts";

export interface Row {
  readonly entry: Entry;
  readonly outcome: Signal<Outcome<Mirrored> | undefined>;
}

/** Mirrors its files, and again whenever an option or the model changes. */
export class MirrorJob {
  readonly rows: readonly Row[];
  readonly scene = signal(false);
  /** Unset, it follows the library's default: on with a model. */
  readonly morphs = signal<boolean | undefined>(undefined);
  readonly picked = signal<Row | undefined>(undefined);
  /** The row on the stage. */
  readonly shown = computed(() => this.picked.value ?? this.rows.find((row) => row.outcome.value?.value));
  /** Unset while it is out of date. */
  readonly download = signal<Outcome<File> | undefined>(undefined);
  readonly task = new Task();
  readonly playhead = new Playhead();
  readonly #stop: () => void;

  constructor(entries: readonly Entry[], model: ModelChoice) {
    this.rows = entries.map((entry) => ({ entry, outcome: signal(undefined) }));
    this.#stop = effect(() => {
      const options = { scene: this.scene.value, morphs: this.morphs.value, model: model.chosen.value?.facts };
      untracked(() => this.task.run((signal) => this.#mirror(options, signal)));
    });
  }

  dispose(): void {
    this.#stop();
    this.task.cancel();
    this.playhead.playing.value = false;
  }

  async #mirror(options: MirrorOptions, signal: AbortSignal): Promise<void> {
    this.download.value = undefined;
    for (const [index, { entry, outcome }] of this.rows.entries()) {
      const mirrored = await inWorker(signal, (api) => api.mirror(entry.file, options));
      batch(() => {
        outcome.value = mirrored;
        this.task.progress.value = (index + 1) / this.rows.length;
      });
    }
    const file = this.rows.length === 1 ? this.rows[0]?.outcome.value?.value?.file : undefined;
    this.download.value = file && { value: file };
  }
}
