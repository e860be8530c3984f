import { batch, signal } from "@preact/signals";
import type { Model } from "sugatami";
import type { InWorker } from "../engine/client.ts";
import type { Refused } from "../engine/outcome.ts";
import { type Entry, folderOf } from "../intake/entry.ts";
import type { ModelApi } from "./model.worker.ts";

export interface ChosenModel {
  readonly entry: Entry;
  readonly file: File;
  /** The files that came with it, by their paths from its folder. */
  readonly assets: { path: string; file: Blob }[];
  readonly facts: Model;
}

/** `path` as seen from `folder`: "a/tex/b.png" from "a/c/" is "../tex/b.png". */
function relativeTo(folder: string, path: string): string {
  return path.startsWith(folder) ? path.slice(folder.length) : `../${relativeTo(folderOf(folder.slice(0, -1)), path)}`;
}

/** The user's model. It outlasts a job, since people try many motions on one model. */
export class ModelChoice {
  readonly chosen = signal<ChosenModel | undefined>(undefined);
  /** A model's folder often holds its variants and props too. */
  readonly candidates = signal<readonly Entry[]>([]);
  readonly refused = signal<Refused | undefined>(undefined);
  readonly #inWorker: InWorker<ModelApi>;
  #assets: readonly Entry[] = [];

  constructor(inWorker: InWorker<ModelApi>) {
    this.#inWorker = inWorker;
  }

  /** Chooses the largest, which is seldom a prop. */
  offer(models: readonly Entry[], assets: readonly Entry[], signal: AbortSignal): Promise<void> {
    const largest = models.reduce((most, entry) => (entry.file.size > most.file.size ? entry : most));
    return this.choose(largest, signal, models, assets);
  }

  /** Nothing changes until the model has been read, so that a cancel leaves the one before in use and on show. */
  async choose(
    entry: Entry,
    signal: AbortSignal,
    candidates = this.candidates.peek(),
    assets = this.#assets,
  ): Promise<void> {
    const { value: facts, problem } = await this.#inWorker(signal, (api) => api.readModel(entry.file));
    this.#assets = assets;
    batch(() => {
      this.candidates.value = candidates;
      this.refused.value = problem && { name: entry.file.name, problem };
      this.chosen.value = facts && { entry, file: entry.file, assets: this.#assetsOf(entry), facts };
    });
  }

  /** Gives false if there is no model for them. */
  addTextures(pictures: readonly Entry[]): boolean {
    const chosen = this.chosen.peek();
    if (chosen) {
      this.#assets = [...this.#assets, ...pictures];
      this.chosen.value = { ...chosen, assets: this.#assetsOf(chosen.entry) };
    }
    return chosen !== undefined;
  }

  #assetsOf(model: Entry): ChosenModel["assets"] {
    return this.#assets.map(({ path, file }) => ({ path: relativeTo(folderOf(model.path), path), file }));
  }

  clear(): void {
    this.#assets = [];
    this.candidates.value = [];
    this.refused.value = undefined;
    this.chosen.value = undefined;
  }
}
