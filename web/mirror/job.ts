import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { MirrorOptions } from "sugatami";
import { inChunks } from "../engine/chunks.ts";
import { inWorker } from "../engine/client.ts";
import type { Outcome } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { type Entry, folderOf } from "../intake/entry.ts";
import type { ModelChoice } from "../model/choice.ts";
import { Playhead } from "../playback/playhead.ts";
import type { Mirrored } from "./mirror.worker.ts";

export interface Row extends Entry {
  readonly outcome: Signal<Outcome<Mirrored> | undefined>;
}

export interface Batch {
  /** Of the folder or zip that it came in. */
  readonly name: string | undefined;
  readonly motions: readonly Entry[];
  /** The files that came along and are no motions. */
  readonly leftOut: readonly Entry[];
}

/** Mirrors its files, and again whenever an option or the model changes. */
export class MirrorJob {
  readonly batch: Batch;
  readonly rows: readonly Row[];
  readonly scene = signal(false);
  /** Unset, it follows the library's default: on with a model. */
  readonly morphs = signal<boolean | undefined>(undefined);
  readonly picked = signal<Row | undefined>(undefined);
  /** The row on the stage. */
  readonly shown = computed(() => [this.picked.value, ...this.rows].find((row) => row?.outcome.value?.value));
  /** Unset while it is out of date. */
  readonly download = signal<Outcome<File> | undefined>(undefined);
  readonly task = new Task();
  readonly playhead = new Playhead();
  readonly #stop: () => void;

  constructor(given: Batch, model: ModelChoice) {
    this.batch = given;
    this.rows = given.motions.map((entry) => ({ ...entry, outcome: signal(undefined) }));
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
    let done = 0;
    for (const rows of inChunks(this.rows)) {
      const { value: outcomes, problem } = await inWorker(signal, (api) =>
        api.mirror(
          rows.map(({ file }) => file),
          options,
        ),
      );
      done += rows.length;
      batch(() => {
        for (const [index, row] of rows.entries()) {
          row.outcome.value = problem ? { problem } : outcomes[index];
        }
        this.task.progress.value = done / this.rows.length;
      });
    }
    this.download.value = await this.#pack(signal);
  }

  async #pack(signal: AbortSignal): Promise<Outcome<File> | undefined> {
    const results = this.rows.flatMap(({ path, outcome }) => {
      const file = outcome.value?.value?.file;
      return file ? { path: folderOf(path) + file.name, file } : [];
    });
    if (this.rows.length === 1 || results.length === 0) {
      return results[0] && { value: results[0].file };
    }
    this.task.progress.value = undefined;
    return inWorker(signal, (api) => api.zip(results, `${this.batch.name ?? "motions"}_mirror.zip`));
  }
}
