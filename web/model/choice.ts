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

interface Offer {
  readonly models: readonly Entry[];
  /** The files that came with them. */
  readonly assets: readonly Entry[];
  /** The motion that the model is for. Without one, it is for any person's. */
  readonly dance: File | undefined;
  /** Whether a model that does not dance will do, if none does. */
  readonly takesAny: boolean;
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
  /** The candidate that was asked for last, if it could not be read. */
  readonly refused = signal<Refused | undefined>(undefined);
  readonly #inWorker: InWorker<ModelApi>;
  #assets: readonly Entry[] = [];

  constructor(inWorker: InWorker<ModelApi>) {
    this.#inWorker = inWorker;
  }

  /** Takes the largest model that can be read and that dances. With none, the one before stays. */
  async offer(offer: Offer, signal: AbortSignal): Promise<{ isTaken: boolean; refused: Refused[] }> {
    const refused: Refused[] = [];
    let best: { entry: Entry; facts: Model } | undefined;
    for (const entry of offer.models.toSorted((a, b) => b.file.size - a.file.size)) {
      const { value, problem } = await this.#inWorker(signal, (api) => api.readModel(entry.file, offer.dance));
      if (problem) {
        refused.push({ name: entry.path, problem });
      } else if (value.dances) {
        best = { entry, facts: value.facts };
        break;
      } else if (offer.takesAny) {
        best ??= { entry, facts: value.facts };
      }
    }
    if (best) {
      this.#assets = offer.assets;
      this.#take(best.entry, best.facts, offer.models);
    }
    return { isTaken: best !== undefined, refused };
  }

  /** One of the candidates. Nothing changes until it has been read, so a cancel or a refusal leaves the one before. */
  async choose(entry: Entry, signal: AbortSignal): Promise<void> {
    const { value, problem } = await this.#inWorker(signal, (api) => api.readModel(entry.file));
    if (problem) {
      this.refused.value = { name: entry.path, problem };
    } else {
      this.#take(entry, value.facts, this.candidates.peek());
    }
  }

  #take(entry: Entry, facts: Model, candidates: readonly Entry[]): void {
    batch(() => {
      this.candidates.value = candidates;
      this.refused.value = undefined;
      this.chosen.value = { entry, file: entry.file, assets: this.#assetsOf(entry), facts };
    });
  }

  /** Gives false if there are none, or no model for them. */
  addTextures(pictures: readonly Entry[]): boolean {
    const chosen = pictures.length > 0 ? this.chosen.peek() : undefined;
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
