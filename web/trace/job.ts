import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Outcome, Problem, Refused } from "../engine/outcome.ts";
import { Task } from "../engine/task.ts";
import { until } from "../engine/until.ts";
import type { Words } from "../i18n/index.ts";
import { fromFiles } from "../intake/collect.ts";
import type { Entry } from "../intake/entry.ts";
import type { Workspace } from "../model/workspace.ts";
import { type FrameRange, Playhead } from "../playback/playhead.ts";
import { secondsAt } from "../playback/timing.ts";
import { VideoIntake } from "../video/view/intake.ts";
import { RemoteClip } from "./clip.ts";
import { opposite, type Request, type Side, settingAtFault } from "./request.ts";
import type { Traced } from "./trace.worker.ts";

type Settings = Omit<Request, "model">;

/** Traces one clip, and again whenever a setting, the model or the keypoints change. */
export class TraceJob {
  readonly name: string;
  readonly workspace: Workspace;
  readonly video: VideoIntake | undefined;
  /** Unset while the dancer is being found in the video. */
  readonly clip: Signal<RemoteClip | undefined>;
  /** A motion that came with the clip, which the track could go into. */
  readonly offered = signal<Entry | undefined>(undefined);
  readonly settings: Signal<Settings>;
  /** Whether the triangle method is drawn over the solver's plots. */
  readonly comparing = signal(false);

  /** The last result that was made. It stays through a refusal, so that the setting at fault stays too. */
  readonly traced = signal<Traced | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);
  readonly comparison = signal<Outcome<Traced> | undefined>(undefined);
  readonly task = new Task();
  readonly playhead = new Playhead();
  /** Whether `traced` is not, or not yet, the result of the present settings. */
  readonly isOutOfDate = computed(() => this.task.state.value !== "idle" || this.problem.value !== undefined);
  /** The setting that `problem` is about, if it is about one. */
  readonly atFault = computed(() => {
    const setting = this.problem.value && settingAtFault(this.problem.value, this.settings.peek());
    // A video has its own rate and size, and no fields for them.
    return this.video && (setting === "fps" || setting === "size") ? undefined : setting;
  });

  readonly #comparisonTask = new Task();
  readonly #stops: (() => void)[];

  constructor(
    name: string,
    source: { film: File } | { clip: RemoteClip },
    workspace: Workspace,
    settings: Settings = {},
  ) {
    this.name = name;
    this.workspace = workspace;
    this.settings = signal(settings);
    this.clip = signal("clip" in source ? source.clip : undefined);
    const timing = computed(() => this.traced.value?.timing);
    this.video = "film" in source ? new VideoIntake(source.film, this.playhead, timing) : undefined;
    this.#stops = [
      this.video?.saved.subscribe((saved) => {
        const before = this.clip.peek();
        this.clip.value = saved && new RemoteClip(fromFiles([saved]));
        before?.dispose();
      }) ?? (() => {}),
      effect(() => {
        const [clip, request] = [this.clip.value, this.#request()];
        untracked(() => this.task.run((signal) => this.#trace(clip, request, signal)));
      }),
      effect(() => {
        const drawn = this.comparing.value && this.traced.value?.report.method === "solver";
        untracked(() => this.#comparisonTask.run((signal) => this.#compare(drawn, signal)));
      }),
      this.task.state.subscribe((state) => state === "cancelled" && this.clip.peek()?.stop()),
    ];
  }

  hasEdits(): boolean {
    return (this.settings.peek().contacts?.length ?? 0) > 0;
  }

  /** Waits until the video has opened or the clip is solved, and gives the refusal if no setting would cure it. */
  async whyUnusable(signal: AbortSignal): Promise<Refused | undefined> {
    if (this.video) {
      return this.video.whyUnusable(signal);
    }
    await until(() => {
      this.workspace.opener.task.progress.value = this.task.progress.value;
      return this.task.state.value === "idle";
    }, signal);
    const problem = this.problem.peek();
    return problem && !this.atFault.peek() ? { name: this.name, problem } : undefined;
  }

  /** The refusal to show beside a setting. */
  problemWith(setting: keyof Request): Words | undefined {
    return this.atFault.value === setting && this.task.state.value === "idle" ? this.problem.value?.words : undefined;
  }

  change(settings: Settings): void {
    // Another person, or another rate, has other steps.
    const contacts = "person" in settings || "fps" in settings ? undefined : this.settings.value.contacts;
    const scope = "into" in settings ? undefined : this.settings.value.scope;
    this.settings.value = { ...this.settings.value, contacts, scope, ...settings };
  }

  /** Plants or frees a foot of the result over some of its frames. */
  setContact(side: Side, { first, last }: FrameRange, planted: boolean): void {
    const { timing, flipped } = this.traced.value as Traced;
    const [from, to] = [secondsAt(timing, first), secondsAt(timing, last)];
    const edit = { side: flipped ? opposite(side) : side, from, to, planted };
    this.change({ contacts: [...(this.settings.value.contacts ?? []), edit] });
  }

  dispose(): void {
    for (const stop of this.#stops) {
      stop();
    }
    this.task.cancel();
    this.#comparisonTask.cancel();
    this.video?.dispose();
    this.clip.peek()?.dispose();
    this.playhead.playing.value = false;
  }

  #request(): Request {
    const { upright, xyScale, zScale, ...settings } = this.settings.value;
    const triangle = settings.method === "triangle" && { upright, xyScale, zScale };
    return { ...settings, ...triangle, model: this.workspace.model.chosen.value?.facts };
  }

  async #trace(clip: RemoteClip | undefined, request: Request, signal: AbortSignal): Promise<void> {
    const made = await clip?.trace(request, signal, (share) => {
      this.task.progress.value = share;
    });
    signal.throwIfAborted();
    batch(() => {
      this.problem.value = made?.problem;
      if (!made?.problem) {
        this.#show(made?.value);
      }
    });
  }

  #show(traced: Traced | undefined): void {
    const { playhead } = this;
    const hasMoved = traced?.track.firstFrame !== this.traced.peek()?.track.firstFrame;
    this.traced.value = traced;
    playhead.lastFrame.value = traced?.report.lastFrame ?? 0;
    playhead.firstFrame.value = traced?.track.firstFrame ?? 0;
    if (hasMoved) {
      playhead.range.value = undefined;
      playhead.seek(0);
    }
  }

  async #compare(isWanted: boolean, signal: AbortSignal): Promise<void> {
    const request: Request = { ...this.#request(), ...this.settings.peek(), method: "triangle", into: undefined };
    this.comparison.value = isWanted ? await this.clip.peek()?.traceAlso(request, signal) : undefined;
  }
}
