import { batch, computed, signal } from "@preact/signals";
import { BodyPass, type Supervisor } from "./body-pass.ts";
import { loadCore } from "./core.ts";
import type { Download } from "./detector/download.ts";
import { type Failure, fail, failureOf } from "./failure.ts";
import type { FilmFacts, Span } from "./film/film.ts";
import { isSamePerson } from "./follow/body.ts";
import type { Point } from "./geometry.ts";
import { findHands, lackingHands } from "./hand-pass.ts";
import { paceKeeper } from "./pace.ts";
import { type ProgressStore, progressStoreFor } from "./progress-store.ts";
import {
  covers,
  type Excerpt,
  emptyTracking,
  excerptOf,
  frameAt,
  hasDancer,
  type PoseFrame,
  type Tracking,
  withFrames,
} from "./tracking.ts";
import { type Workers, workersOn } from "./workers.ts";

export interface Activity {
  doing: "opening" | "loading" | "picking" | "scanning" | "fingers";
  /** From 0 to 1. */
  done?: number;
  secondsLeft?: number | undefined;
}

/** Seconds of unwanted film that are worth scanning to keep hold of a dancer whom the user did not choose. */
const longestDetour = 10;
/** Milliseconds. Showing every frame would take time from the detector, most of all on a slow machine. */
const showInterval = 250;
const mostFormerTrackings = 4;

/** Milliseconds. A save copies every frame, so a long film's are rarer. */
const saveInterval = ({ frames }: Tracking): number => Math.max(2000, 2 * frames.length);

/** In under a second's worth of frames, and under a tenth of them. */
function isBarelySeen({ frames }: Excerpt): boolean {
  const found = frames.filter(({ pose }) => pose).length;
  return found < Math.min(30, frames.length / 10);
}

/** One film on the page: what has been found in it, and the work of finding more. */
export class Session {
  readonly facts = signal<FilmFacts | undefined>(undefined);
  readonly range = signal<Span>({ from: 0, to: 0 });
  readonly tracking = signal(emptyTracking(0));
  /** Those that picking another dancer replaced, the latest first. */
  readonly #former = signal<readonly Tracking[]>([]);
  readonly formerTracking = computed((): Tracking | undefined => this.#former.value[0]);
  readonly wantsFingers = signal(false);
  /** Whether the work carries on from an earlier visit's. */
  readonly wasRestored = signal(false);
  readonly activity = signal<Activity | undefined>({ doing: "opening" });
  readonly failure = signal<Failure | undefined>(undefined);
  /** A frame that the detector has just reached. */
  readonly live = signal<(PoseFrame & { picture: ImageBitmap }) | undefined>(undefined);
  readonly isBusy = computed(() => this.activity.value !== undefined);
  readonly #lacksBody = computed(() => !covers(this.tracking.value, this.range.value));
  readonly #lacksHands = computed(
    () => this.wantsFingers.value && lackingHands(this.tracking.value, this.range.value).length > 0,
  );
  readonly isComplete = computed(() => !this.isBusy.value && !this.#lacksBody.value && !this.#lacksHands.value);
  /** Set from the user's stop to their next order. */
  readonly #isPaused = signal(false);
  readonly canResume = computed(() => this.#isPaused.value && !this.isBusy.value && !this.isComplete.value);
  /** Looking for whom a click meant leaves the result standing. */
  readonly #isResultKept = signal(false);
  readonly #isSettled = computed(() => !this.activity.value || this.#isResultKept.value);
  readonly result = computed((): Excerpt | undefined => {
    if (!this.#isSettled.value || !hasDancer(this.tracking.value)) {
      return undefined;
    }
    const excerpt = excerptOf(this.tracking.value, this.range.value);
    const frames = this.wantsFingers.value ? excerpt.frames : excerpt.frames.map(({ time, pose }) => ({ time, pose }));
    return hasDancer(excerpt) ? { ...excerpt, frames } : undefined;
  });
  /** Why there is no result, or no more of it. */
  readonly problem = computed((): Failure | undefined => {
    if (this.failure.value || !this.facts.value || !this.isComplete.value) {
      return this.failure.value;
    }
    const result = this.result.value;
    return !result ? { code: "no_person" } : isBarelySeen(result) ? { code: "barely_seen" } : undefined;
  });

  readonly #workers: Workers;
  readonly #store: ProgressStore;
  #queue: Promise<void> = Promise.resolve();
  /** Ends the work on the user's last order. */
  #order = new AbortController();
  /** Where the film has proved to be broken, just after the tracking's end. */
  #break: number | undefined;

  constructor(file: File, workers = workersOn(file), store = progressStoreFor(file)) {
    this.#workers = workers;
    this.#store = store;
  }

  /** Detects whatever the range still lacks. */
  resume(): Promise<void> {
    this.#isPaused.value = false;
    return this.#work((order) => this.#detect(order), false);
  }

  /** Keeps what is done. */
  stop(): void {
    this.#isPaused.value = true;
    this.#order.abort();
  }

  /** Narrowing the range forgets nothing, so widening it again is instant. */
  trim(range: Span): void {
    batch(() => {
      this.range.value = range;
      this.#catchUp();
    });
  }

  /** Hands that have been found are kept while they are not wanted. */
  setFingers(wantsFingers: boolean): void {
    batch(() => {
      this.wantsFingers.value = wantsFingers;
      this.#isPaused.value &&= !wantsFingers || this.#lacksBody.peek();
      this.#catchUp();
    });
  }

  /** Follows the person at a point, given in fractions of the frame on show at `time`, which may be out of range. */
  pick(time: number, point: Point): Promise<void> {
    return this.#work(async (order) => {
      await this.#workers.loadDetector(this.#download(order));
      this.activity.value = { doing: "picking" };
      const picked = await this.#workers.personAt(time, point);
      if (picked) {
        this.#follow(picked);
      } else {
        this.failure.value = { code: "nobody_there" };
      }
      if (!this.#isPaused.peek()) {
        await this.#detect(order);
      }
    }, this.#isSettled.peek());
  }

  /** Goes back to the dancer before the last pick, and forth again. */
  swapDancers(): void {
    const former = this.formerTracking.peek();
    if (former && !this.isBusy.peek()) {
      batch(() => {
        this.#switchTo(former);
        this.#catchUp();
      });
    }
  }

  close(): void {
    this.#order.abort();
    this.#workers.keepOnly(0);
  }

  /** After a change in what is wanted. */
  #catchUp(): void {
    const isLacking = this.#lacksBody.peek() || this.#lacksHands.peek();
    if (!this.#isPaused.peek() && (isLacking || this.isBusy.peek())) {
      this.resume();
    } else {
      this.failure.value = undefined;
      this.#save();
    }
  }

  /** Whatever is known of a person is used again. */
  #follow({ time, pose }: PoseFrame): void {
    const [current, facts] = [this.tracking.peek(), this.facts.peek()];
    const known = [current, ...this.#former.peek()].find((tracking) => {
      const followed = frameAt(tracking, time)?.pose;
      return followed && pose && facts && isSamePerson(followed, pose, facts);
    });
    const chosen = known ?? withFrames(emptyTracking(time), [{ time, pose }]);
    // The frames are the same, so nothing that shows them needs to hear of it.
    chosen.isChosen = true;
    if (chosen !== current) {
      batch(() => {
        this.#isResultKept.value = false;
        this.#isPaused.value = false;
        this.#switchTo(chosen);
      });
    }
  }

  #switchTo(tracking: Tracking): void {
    const others = [this.tracking.peek(), ...this.#former.peek()].filter((other) => other !== tracking);
    this.#former.value = others.filter(hasDancer).slice(0, mostFormerTrackings);
    this.tracking.value = tracking;
    this.#break = undefined;
  }

  /** Interrupts the work in hand, and does this next. */
  #work(job: (order: AbortSignal) => Promise<void>, keepsResult: boolean): Promise<void> {
    this.#order.abort();
    this.#order = new AbortController();
    const order = this.#order.signal;
    batch(() => {
      this.#isResultKept.value = keepsResult;
      this.activity.value ??= { doing: keepsResult ? "picking" : "scanning" };
    });
    const queued: Promise<void> = this.#queue.then(async () => {
      try {
        order.throwIfAborted();
        this.failure.value = undefined;
        await (this.facts.peek() ?? this.#open());
        await job(order);
      } catch (thrown) {
        this.#noteFailure(thrown, order);
      }
      if (queued === this.#queue) {
        this.#workers.keepOnly(1);
        this.#save();
        batch(() => {
          this.activity.value = undefined;
          this.live.value = undefined;
        });
      }
    });
    this.#queue = queued;
    return queued;
  }

  #noteFailure(thrown: unknown, order: AbortSignal): void {
    if (!order.aborted) {
      const failure = failureOf(thrown);
      this.failure.value = failure;
      this.#break = failure.code.startsWith("detector_") ? undefined : this.tracking.peek().span.to;
      this.#workers.keepOnly(0);
    }
  }

  /** The film is opened first, so one that cannot be read costs no download. */
  async #open(): Promise<void> {
    const unreachable = () => fail("detector_unreachable");
    const [facts, kept] = await Promise.all([this.#workers.open(), this.#store.load(), loadCore().catch(unreachable)]);
    batch(() => {
      this.facts.value = facts;
      this.range.value = kept?.range ?? facts.span;
      this.tracking.value = kept?.tracking ?? emptyTracking(facts.span.from);
      this.wantsFingers.value = kept?.wantsFingers ?? false;
      this.wasRestored.value = kept !== undefined;
    });
  }

  #download(signal: AbortSignal): Download {
    signal.throwIfAborted();
    const onProgress = (done: number) => {
      if (!signal.aborted && this.activity.peek()) {
        this.activity.value = { doing: "loading", done };
      }
    };
    this.activity.value = { doing: "loading" };
    return { signal, onProgress };
  }

  async #detect(order: AbortSignal): Promise<void> {
    const [range, facts] = [this.range.peek(), this.facts.peek() as FilmFacts];
    if (this.#lacksBody.peek()) {
      const start = this.#startFor(range);
      await this.#supervise("scanning", order, (supervisor) =>
        new BodyPass(this.#workers, start, range, facts, supervisor).run(),
      ).finally(() => this.#findHands(order));
    } else {
      await this.#findHands(order);
    }
  }

  /** Also in the frames before a break in the film. */
  async #findHands(order: AbortSignal): Promise<void> {
    if (this.#lacksHands.peek() && !order.aborted) {
      await this.#supervise("fingers", order, (supervisor) =>
        findHands(this.#workers, this.tracking.peek(), this.range.peek(), supervisor),
      );
    }
  }

  /** The dancer is followed from what is known to the range, unless that is far or lies beyond a break. */
  #startFor(range: Span): Tracking {
    const tracking = this.tracking.peek();
    const { frames, span, samples, isChosen } = tracking;
    const isFar = span.to < range.from - longestDetour || span.from > range.to + longestDetour;
    const isCutOff = range.from > (this.#break ?? Infinity);
    if (frames.length > 0 && !isCutOff && (isChosen || !isFar)) {
      return tracking;
    }
    this.#break = undefined;
    return { ...emptyTracking(range.from), samples: isChosen ? samples : [], isChosen };
  }

  /** Runs a pass, and shows and saves its progress now and then. */
  async #supervise(
    doing: "scanning" | "fingers",
    order: AbortSignal,
    pass: (supervisor: Supervisor) => Promise<void>,
  ): Promise<void> {
    this.#isResultKept.value = false;
    await this.#workers.loadDetector(this.#download(order));
    if (doing === "fingers") {
      await this.#workers.loadHandModel(this.#download(order));
    }
    const secondsLeft = paceKeeper();
    let latest = this.tracking.peek();
    let [shown, pictured, saved] = [-Infinity, -Infinity, performance.now()];
    const onChange = (tracking: Tracking, done: number) => {
      const now = performance.now();
      latest = tracking;
      if (now - shown >= showInterval) {
        shown = now;
        batch(() => {
          this.tracking.value = tracking;
          this.activity.value = { doing, done, secondsLeft: done > 0 ? secondsLeft(done, now / 1000) : undefined };
        });
      }
      if (now - saved >= saveInterval(tracking)) {
        saved = now;
        this.#save();
      }
    };
    const watch: Supervisor["watch"] = ({ frames }, picture) => {
      if (picture) {
        this.live.value = { ...(frames.at(-1) as PoseFrame), picture };
      }
      const isDue = performance.now() - pictured >= showInterval;
      pictured = isDue ? performance.now() : pictured;
      return isDue;
    };
    this.activity.value = { doing, done: 0 };
    await pass({ signal: order, onChange, watch }).finally(() => {
      this.tracking.value = latest;
    });
  }

  #save(): void {
    const tracking = this.tracking.peek();
    if (hasDancer(tracking)) {
      this.#store.save({ tracking, range: this.range.peek(), wantsFingers: this.wantsFingers.peek() });
    }
  }
}
