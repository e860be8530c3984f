import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { MirrorOptions } from "sugatami";
import type { Bundle } from "../engine/bundle.ts";
import { inChunks } from "../engine/chunks.ts";
import type { Outcome } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import type { Entry } from "../intake/entry.ts";
import type { Workspace } from "../model/workspace.ts";
import { Playhead } from "../playback/playhead.ts";
import type { MirrorApi, Mirrored } from "./mirror.worker.ts";
import { fileOf } from "./result-file.ts";
import { zip } from "./zip.ts";

export interface Row extends Entry {
  readonly index: number;
  /** It stays until the next is ready, so that the stage does not blink. */
  readonly outcome: Signal<Outcome<Mirrored> | undefined>;
}

export interface Batch {
  /** Of the folder or zip that it came in. */
  readonly name: string | undefined;
  readonly motions: readonly Entry[];
  /** The files that came along and are no motions. */
  readonly leftOut: readonly Entry[];
  /** How many motions could not be taken out of their zip. */
  readonly refused: number;
}

/** Mirrors its files, and again whenever an option or the model changes. */
export class MirrorJob {
  readonly workspace: Workspace<MirrorApi>;
  readonly batch: Batch;
  readonly rows: readonly Row[];
  readonly scene = signal(false);
  /** Unset, it follows the library's default: on with a model. */
  readonly morphs = signal<boolean | undefined>(undefined);
  readonly picked = signal<Row | undefined>(undefined);
  /** The row on the stage. */
  readonly shown = computed(() => [this.picked.value, ...this.rows].find((row) => row?.outcome.value?.value));
  /** How many rows, from the first, have the outcome of the present options. */
  readonly upToDate = signal(0);
  /** Unset while it is out of date. */
  readonly download = signal<Outcome<File> | undefined>(undefined);
  readonly task = new Task();
  readonly playhead = new Playhead();
  readonly #stop: () => void;

  constructor(given: Batch, workspace: Workspace<MirrorApi>) {
    this.workspace = workspace;
    this.batch = given;
    this.rows = given.motions.map((entry, index) => ({ ...entry, index, outcome: signal(undefined) }));
    this.#stop = effect(() => {
      const options = {
        scene: this.scene.value,
        morphs: this.morphs.value,
        model: workspace.model.chosen.value?.facts,
      };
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
    this.upToDate.value = 0;
    const bundles: Bundle[] = [];
    for (const rows of inChunks(this.rows)) {
      const entries = rows.map(({ path, file }) => ({ path, file }));
      const { value: chunk, problem } = await this.workspace.inWorker(signal, (api) => api.mirror(entries, options));
      bundles.push(...(chunk ? [chunk.bundle] : []));
      batch(() => {
        for (const [index, row] of rows.entries()) {
          row.outcome.value = problem ? { problem } : chunk.outcomes[index];
        }
        this.upToDate.value += rows.length;
        this.task.progress.value = this.upToDate.value / this.rows.length;
      });
    }
    this.download.value = await this.#pack(bundles, signal);
  }

  async #pack(bundles: Bundle[], signal: AbortSignal): Promise<Outcome<File> | undefined> {
    const first = this.rows.find(({ outcome }) => outcome.value?.value)?.outcome.value?.value;
    if (!first || this.rows.length === 1) {
      return first && { value: fileOf(first) };
    }
    this.task.progress.value = undefined;
    return zip(bundles, `${this.batch.name ?? "motions"}_mirror.zip`, signal);
  }
}
