import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { proxy } from "comlink";
import type { Bundle } from "../engine/bundle.ts";
import { inChunks } from "../engine/chunks.ts";
import type { Outcome, Problem } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { fromFiles } from "../intake/collect.ts";
import type { Entry } from "../intake/entry.ts";
import type { Workspace } from "../model/workspace.ts";
import { Playhead } from "../playback/playhead.ts";
import { Search } from "./search.ts";
import type { Request, TraceApi, Traced } from "./trace.worker.ts";

type TriangleSettings = Pick<Request, "upright" | "xyScale" | "zScale">;
type Settings = Omit<Request, keyof TriangleSettings | "model">;

/** Traces the centre of one clip, and again whenever a setting, the model or the keypoints change. */
export class TraceJob {
  readonly workspace: Workspace<TraceApi>;
  readonly name: string;
  readonly film: File | undefined;
  readonly search = new Search();
  /** Motions that came with the clip, which the track could go into. */
  readonly offered = signal<readonly Entry[]>([]);
  readonly settings = signal<Settings>({});
  readonly triangle = signal<TriangleSettings>({});
  /** Whether the triangle method is drawn over the solver's plots. */
  readonly comparing = signal(false);

  /** The last track that was made. It stays through a refusal, so that the setting at fault stays too. */
  readonly traced = signal<Traced | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);
  readonly overlay = signal<Outcome<Traced> | undefined>(undefined);
  readonly task = new Task();
  readonly playhead = new Playhead();
  /** Whether `traced` is not, or not yet, the track of the present settings. */
  readonly isOutOfDate = computed(() => this.task.state.value !== "idle" || this.problem.value !== undefined);

  /** Unset while a film is being searched for them. */
  readonly #keypoints: ReadonlySignal<readonly Entry[] | undefined>;
  readonly #overlayTask = new Task();
  readonly #bundled = new WeakMap<readonly Entry[], Bundle[]>();
  readonly #stops: (() => void)[];

  constructor(name: string, source: { film: File } | { keypoints: readonly Entry[] }, workspace: Workspace<TraceApi>) {
    this.workspace = workspace;
    this.name = name;
    this.film = "film" in source ? source.film : undefined;
    const saved = computed(() => this.search.finding.value.saved);
    this.#keypoints = computed(() =>
      "keypoints" in source ? source.keypoints : saved.value && fromFiles([saved.value]),
    );
    const request = (): Request => ({ ...this.settings.value, model: workspace.model.chosen.value?.facts });
    this.#stops = [
      effect(() => {
        const entries = this.#keypoints.value;
        const wanted = { ...request(), ...(this.settings.value.method === "triangle" && this.triangle.value) };
        untracked(() => this.task.run((signal) => this.#trace(entries, wanted, signal)));
      }),
      effect(() => {
        const drawn = this.comparing.value && this.traced.value?.report.method === "solver";
        const wanted: Request = { ...untracked(request), ...this.triangle.value, method: "triangle", into: undefined };
        untracked(() => this.#overlayTask.run((signal) => this.#compare(drawn ? wanted : undefined, signal)));
      }),
    ];
  }

  isCostly(): boolean {
    return this.search.isCostly();
  }

  change(settings: Settings): void {
    this.settings.value = { ...this.settings.value, ...settings };
  }

  changeTriangle(settings: TriangleSettings): void {
    this.triangle.value = { ...this.triangle.value, ...settings };
  }

  dispose(): void {
    for (const stop of this.#stops) {
      stop();
    }
    this.task.cancel();
    this.#overlayTask.cancel();
    this.playhead.playing.value = false;
  }

  async #bundle(entries: readonly Entry[], signal: AbortSignal): Promise<Outcome<Bundle[]>> {
    const bundles = this.#bundled.get(entries) ?? [];
    const chunks = this.#bundled.has(entries) ? [] : inChunks(entries);
    for (const chunk of chunks) {
      this.task.progress.value = bundles.length / chunks.length;
      const joined = await this.workspace.inWorker(signal, (api) => api.bundle(chunk));
      if (joined.problem) {
        return joined;
      }
      bundles.push(joined.value);
    }
    this.#bundled.set(entries, bundles);
    return { value: bundles };
  }

  async #trace(entries: readonly Entry[] | undefined, request: Request, signal: AbortSignal): Promise<void> {
    const onProgress = proxy((share: number | undefined) => {
      this.task.progress.value = share;
    });
    const read = entries && (await this.#bundle(entries, signal));
    const made =
      read?.value && (await this.workspace.inWorker(signal, (api) => api.center(read.value, request, onProgress)));
    batch(() => {
      this.problem.value = read?.problem ?? made?.problem;
      this.traced.value = entries && (made?.value ?? this.traced.value);
    });
  }

  async #compare(request: Request | undefined, signal: AbortSignal): Promise<void> {
    const bundles = this.#bundled.get(this.#keypoints.value ?? []);
    this.overlay.value =
      request && bundles && (await this.workspace.inWorker(signal, (api) => api.center(bundles, request)));
  }
}
