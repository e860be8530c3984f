import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { BodyPart, EditReport } from "sugatami";
import type { Bundle } from "../engine/bundle.ts";
import { inChunks } from "../engine/chunks.ts";
import type { Outcome } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import type { Words } from "../i18n/index.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";
import type { Workspace } from "../model/workspace.ts";
import { Playhead } from "../playback/playhead.ts";
import type { MirrorApi, Mirrored, Request } from "./mirror.worker.ts";
import { fileOf } from "./result-file.ts";
import { zip } from "./zip.ts";

export interface Row extends Entry {
  readonly index: number;
  /** It stays until the next is ready, so that the stage does not blink. */
  readonly outcome: Signal<Outcome<Mirrored> | undefined>;
  /** Of its last result. It outlives a refused setting, so that the timeline stays for that to be put right. */
  readonly known: Signal<EditReport | undefined>;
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

/** Cancelling a run restarts the worker, so none begins until a dragged range has rested this long. */
const settlingMs = 120;

/** A matter of the user's models, so it holds from one dance to the next. Unset, it follows the library's default. */
const morphs = signal<boolean | undefined>(undefined);

/** The refusals that a setting's field can put right. */
const settingFaults = ["bad_range", "bad_blend", "bad_spacing"] as const;

export const boneKeys = ({ known }: Row): number => (known.peek()?.kind === "motion" && known.peek()?.keys.bone) || 0;

/** Mirrors its files, and again whenever an option or the model changes. */
export class MirrorJob {
  readonly workspace: Workspace<MirrorApi>;
  readonly batch: Batch;
  readonly rows: readonly Row[];
  readonly scene = signal(false);
  readonly morphs = morphs;
  /** With none, the whole body. */
  readonly parts = signal<readonly BodyPart[]>([]);
  readonly blend = signal<number | undefined>(undefined);
  /** Set for a pair. */
  readonly spacing = signal<number | undefined>(undefined);
  readonly picked = signal<Row | undefined>(undefined);
  /** The row on the stage. */
  readonly shown = computed(() => [this.picked.value, ...this.rows].find((row) => row?.known.value));
  /** Why that row was refused, if a setting is at fault. */
  readonly atFault = computed(() =>
    settingFaults.find((code) => code === this.shown.value?.outcome.value?.problem?.code),
  );
  /** How many rows, from the first, have the outcome of the present options. */
  readonly upToDate = signal(0);
  /** Unset while it is out of date. */
  readonly download = signal<Outcome<File> | undefined>(undefined);
  readonly task = new Task();
  /** Its range is the passage. */
  readonly playhead = new Playhead();
  readonly #stop: () => void;

  constructor(given: Batch, workspace: Workspace<MirrorApi>) {
    this.workspace = workspace;
    this.batch = given;
    this.rows = given.motions.map((entry, index) => ({
      ...entry,
      index,
      outcome: signal(undefined),
      known: signal(undefined),
    }));
    this.#stop = effect(() => {
      const range = this.playhead.range.value;
      const request: Request = {
        scene: this.scene.value,
        morphs: morphs.value,
        model: workspace.model.chosen.value?.facts,
        parts: this.parts.value,
        spacing: this.spacing.value,
        ...(range && { from: range.first, to: range.last, blend: this.blend.value }),
      };
      untracked(() => this.task.run((signal) => this.#mirror(request, signal)));
    });
  }

  /** The row with the most bone keys, which cameras and faces go with. */
  get dance(): Row {
    return this.rows.reduce((most, next) => (boneKeys(next) > boneKeys(most) ? next : most));
  }

  problemWith(fault: (typeof settingFaults)[number]): Words | undefined {
    return this.atFault.value === fault ? this.shown.value?.outcome.value?.problem?.words : undefined;
  }

  dispose(): void {
    this.#stop();
    this.task.cancel();
    this.playhead.playing.value = false;
  }

  async #mirror(asked: Request, signal: AbortSignal): Promise<void> {
    this.download.value = undefined;
    this.upToDate.value = 0;
    const run = (rows: readonly Row[], request: Request) => {
      const entries = rows.map(({ path, file }) => ({ path, file }));
      return this.workspace.inWorker(signal, (api) => api.mirror(entries, request));
    };
    let follow: EditReport | undefined;
    if (asked.from !== undefined) {
      await new Promise((resolve) => setTimeout(resolve, settlingMs));
      if (this.rows.length > 1) {
        follow = (await run([this.dance], { ...asked, spacing: undefined })).value?.outcomes[0]?.value?.report;
      }
    }
    const bundles: Bundle[] = [];
    for (const rows of inChunks(this.rows)) {
      const { value: chunk, problem } = await run(rows, { ...asked, follow });
      bundles.push(...(chunk ? [chunk.bundle] : []));
      batch(() => {
        for (const [index, row] of rows.entries()) {
          row.outcome.value = problem ? { problem } : chunk.outcomes[index];
          row.known.value = row.outcome.value?.value?.report ?? row.known.value;
        }
        this.upToDate.value += rows.length;
        this.task.progress.value = this.upToDate.value / this.rows.length;
      });
    }
    this.download.value = await this.#pack(bundles, signal);
  }

  async #pack(bundles: Bundle[], signal: AbortSignal): Promise<Outcome<File> | undefined> {
    const [first, second] = this.rows.flatMap(({ outcome }) => outcome.value?.value?.files ?? []);
    const only = this.rows.length === 1 ? this.rows[0] : undefined;
    if (!first || (only && !second)) {
      return first && { value: fileOf(first) };
    }
    this.task.progress.value = undefined;
    const name = only ? `${withoutExtension(only.file.name)}_pair` : `${this.batch.name ?? "motions"}_mirror`;
    return zip(bundles, `${name}.zip`, signal);
  }
}
