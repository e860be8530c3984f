// Decides what the user wants from what they gave. Nothing that is open is replaced until the new has proved usable.
import "../ui/fields.css";
import "../ui/job.css";
import type { Refused } from "../engine/outcome.ts";
import { until } from "../engine/until.ts";
import type { Words } from "../i18n/index.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";
import { isNamedAs, isNamedAsKeypoints, nameOfWhole } from "../intake/names.ts";
import type { Route } from "../intake/opener.ts";
import type { Survey } from "../intake/survey.worker.ts";
import { MirrorJob } from "../mirror/job.ts";
import { MirrorView } from "../mirror/MirrorView.tsx";
import type { TraceJob } from "../trace/job.ts";
import type { Page, Remarks } from "./page.ts";
import { text } from "./text.ts";

interface Arrival {
  readonly given: readonly Entry[];
  readonly found: Survey;
  readonly route: Route;
}

/** A mirror is mostly done within this, and then appears finished rather than flashing its progress. */
const quickMs = 120;
/** A larger file is not read on the chance that it holds keypoints, unless its name says so. */
const mostUnnamedBytes = 32 * 2 ** 20;

const loadTracing = () => import("../trace/index.ts");

/** The handling of one arrival. Each step takes the files that it has dealt with out of `#unused`. */
class Dispatch {
  readonly #arrival: Arrival;
  readonly #page: Page;
  readonly #signal: AbortSignal;
  readonly #unused: Set<Entry>;
  readonly #refused: Refused[];
  readonly #notes: Remarks["notes"][number][] = [];

  constructor(arrival: Arrival, page: Page, signal: AbortSignal) {
    this.#arrival = arrival;
    this.#page = page;
    this.#signal = signal;
    const { motions, models, films, others, refused } = arrival.found;
    this.#unused = new Set([...motions, ...models, ...films, ...others]);
    this.#refused = [...refused];
  }

  async run(): Promise<Remarks> {
    const { given, found, route } = this.#arrival;
    const arrived = this.#unused.size;
    const keypoints = route === "model" ? undefined : await this.#readKeypoints();
    const film = keypoints || this.#isOnlyAModel() ? undefined : this.#wantedFilm();
    const mirrors = !keypoints && !film && !this.#isOnlyAModel() && found.motions.length > 0;
    try {
      await this.#takeModel(mirrors);
    } catch (error) {
      keypoints?.dispose();
      throw error;
    }
    if (keypoints) {
      await this.#trace(keypoints);
    } else if (film) {
      const { TraceJob } = await loadTracing();
      this.#use([film]);
      await this.#trace(new TraceJob(withoutExtension(film.file.name), { film: film.file }, this.#page.workspace));
    } else if (mirrors && !(await this.#offerToOpenTrack())) {
      await this.#mirror();
    }

    const isTextures = found.models.length === 0 && !mirrors && this.#page.workspace.model.addTextures(found.pictures);
    if (this.#unused.size === arrived && this.#refused.length === 0 && !isTextures) {
      const words = route === "model" ? text.noModel : text.nothingToOpen;
      return {
        refused: [{ name: given.length === 1 ? given[0]?.path : nameOfWhole(given), problem: { words } }],
        notes: [],
      };
    }
    this.#note(text.notOpened, [...found.motions, ...found.films]);
    this.#note(text.ofNoUse, found.others);
    return { refused: this.#refused, notes: this.#notes };
  }

  #use(entries: readonly Entry[]): void {
    for (const entry of entries) {
      this.#unused.delete(entry);
    }
  }

  /** Gives the reason why those of `entries` that are unused are so. */
  #note(reason: (names: readonly string[]) => Words, entries: readonly Entry[]): void {
    const names = entries.filter((entry) => this.#unused.has(entry)).map(({ file }) => file.name);
    if (names.length > 0) {
      this.#notes.push({ words: reason(names), names });
    }
    this.#use(entries);
  }

  /** A model often ships with sample poses or a video, which must not take the place of the job that it is given to. */
  #isOnlyAModel(): boolean {
    const { given, found, route } = this.#arrival;
    const isPackage = found.models.length > 0 && nameOfWhole(given) !== undefined;
    const hasOnlyPoses = found.motions.every(({ path }) => /\.vpd$/i.test(path));
    return route === "model" || (isPackage && hasOnlyPoses && this.#page.current.peek() !== undefined);
  }

  /** A video in a motion's own folder or zip only shows that motion off. */
  #wantedFilm(): Entry | undefined {
    const { given, found } = this.#arrival;
    const isWanted = found.motions.length === 0 || (found.motions.length === 1 && nameOfWhole(given) === undefined);
    return isWanted ? found.films[0] : undefined;
  }

  /** A job for the files that are keypoints, or are meant to be. */
  async #readKeypoints(): Promise<TraceJob | undefined> {
    const { given, found } = this.#arrival;
    const isAlone = found.motions.length + found.models.length + found.films.length === 0;
    const named = found.others.filter(({ path }) => isNamedAsKeypoints(path));
    const files = found.others.filter(({ path, file }) => isNamedAs(path, "data") || file.size <= mostUnnamedBytes);
    if ((isAlone ? files : named).length === 0) {
      return undefined;
    }
    const { openClip } = await loadTracing();
    const { workspace, current } = this.#page;
    const name = nameOfWhole(given) ?? nameOfWhole(files);
    const { job, refusal } = await openClip({ name, files }, current.peek()?.job, workspace, this.#signal);
    if (job) {
      this.#use(files);
    } else if (refusal.isOfKeypoints || (named.length > 0 && (isAlone || refusal.problem.code !== "not_keypoints"))) {
      this.#refused.push({ problem: refusal.problem });
      this.#use(files);
    }
    return job;
  }

  async #findDance(motions: readonly Entry[]): Promise<{ entry: Entry; takesTrack: boolean } | undefined> {
    const { value } = await this.#page.workspace.inWorker(this.#signal, (api) => api.findDance(motions));
    return value && { entry: motions[value.index] as Entry, takesTrack: value.takesTrack };
  }

  /** `mirrors` says that the arrival's own motions are the job. */
  async #takeModel(mirrors: boolean): Promise<void> {
    const { found, route } = this.#arrival;
    if (found.models.length === 0) {
      return;
    }
    const before = this.#page.current.peek()?.job;
    const isAlone = found.motions.length + found.films.length === 0 && this.#unused.size >= found.others.length;
    const motions = mirrors ? found.motions : before instanceof MirrorJob && isAlone ? before.batch.motions : [];
    const { refused, isTaken } = await this.#page.workspace.model.offer(
      {
        models: found.models,
        assets: [...found.pictures, ...found.others],
        dance: (await this.#findDance(motions))?.entry.file,
        // One that is asked for, or that displaces nothing, need not be a dancer.
        takesAny: route === "model" || (isAlone && !before && !this.#page.workspace.model.chosen.peek()),
      },
      this.#signal,
    );
    this.#refused.push(...refused);
    this.#use(found.models.filter(({ path }) => isTaken || refused.some(({ name }) => name === path)));
    this.#note(text.noDancer, found.models);
  }

  async #trace(job: TraceJob): Promise<void> {
    const { TraceView } = await loadTracing();
    const { current, show } = this.#page;
    try {
      const refusal = current.peek() && (await job.whyUnusable(this.#signal));
      if (refusal) {
        this.#refused.push(refusal);
        job.dispose();
      } else {
        await this.#offer(job);
        show({ job, view: <TraceView key={job} job={job} /> });
      }
    } catch (error) {
      job.dispose();
      throw error;
    }
  }

  /** Asks whether the track should go into the arrival's dance. Gives false if there is none that could take it. */
  async #offer(job: TraceJob): Promise<boolean> {
    const { motions } = this.#arrival.found;
    const dance = motions.length > 0 ? await this.#findDance(motions) : undefined;
    if (dance?.takesTrack) {
      job.offered.value = dance.entry;
      this.#use([dance.entry]);
    }
    return dance?.takesTrack ?? false;
  }

  /** A track may have taken long to make, and is probably meant for a motion that is dropped on it. */
  async #offerToOpenTrack(): Promise<boolean> {
    const { found, route } = this.#arrival;
    const before = this.#page.current.peek()?.job;
    if (!before || before instanceof MirrorJob || route !== "drop" || found.motions.length > 1) {
      return false;
    }
    scrollTo(0, 0);
    return this.#offer(before as TraceJob);
  }

  async #mirror(): Promise<void> {
    const { given, found } = this.#arrival;
    const { workspace, current, show } = this.#page;
    const { motions, models, films, others, pictures } = found;
    this.#use(motions);
    const unread = current.peek() && (await workspace.inWorker(this.#signal, (api) => api.whyNoneReads(motions)));
    if (unread?.problem || unread?.value.length) {
      this.#refused.push(...(unread.value ?? [{ problem: unread.problem }]));
      return;
    }
    const leftOut = [...films, ...others].filter((entry) => this.#unused.has(entry));
    this.#use(leftOut);
    const job = new MirrorJob(
      {
        name: nameOfWhole(given),
        motions,
        leftOut: models.length > 0 ? leftOut : [...leftOut, ...pictures],
        refused: found.refused.filter(({ name = "" }) => isNamedAs(name, "motions")).length,
      },
      workspace,
    );
    const soon = AbortSignal.any([this.#signal, AbortSignal.timeout(quickMs)]);
    await until(() => job.task.state.value === "idle", soon).catch(() => {});
    if (this.#signal.aborted) {
      job.dispose();
      throw this.#signal.reason;
    }
    show({ job, view: <MirrorView key={job} job={job} /> });
  }
}

export const dispatch = (arrival: Arrival, page: Page, signal: AbortSignal): Promise<Remarks> =>
  new Dispatch(arrival, page, signal).run();
