import { batch, computed, signal } from "@preact/signals";
import { Crew } from "./crew.ts";
import { type Failure, failureOf } from "./failure.ts";
import type { FilmFacts, Span } from "./film/film.ts";
import { isSamePerson, type Point } from "./follow/body.ts";
import type { PoseFrame } from "./observer.ts";
import { lengthOf, paceKeeper, passesFor } from "./passes.ts";
import { emptyTake, frameAt, hasDancer, type Take, trimmed, withFrames, withShots, withSpan } from "./take.ts";

export interface Activity {
  doing: "opening" | "loading" | "picking" | "scanning";
  /** From 0 to 1. */
  done?: number;
  secondsLeft?: number | undefined;
}

type Workers = Pick<Crew, keyof Crew>;

/** Seconds of unwanted film that are worth scanning to keep hold of the same dancer. */
const longestDetour = 10;

/** One film on the page: what has been found in it, and the work of finding more. */
export class Session {
  readonly facts = signal<FilmFacts | undefined>(undefined);
  readonly range = signal<Span>({ from: 0, to: 0 });
  readonly take = signal(emptyTake(0));
  /** The take that picking another dancer replaced. */
  readonly formerTake = signal<Take | undefined>(undefined);
  readonly activity = signal<Activity | undefined>({ doing: "opening" });
  readonly failure = signal<Failure | undefined>(undefined);
  /** The frame that the detector has reached. */
  readonly live = signal<(PoseFrame & { picture: ImageBitmap }) | undefined>(undefined);
  readonly isBusy = computed(() => this.activity.value !== undefined);
  readonly isComplete = computed(() => !this.isBusy.value && passesFor(this.take.value, this.range.value).length === 0);
  /** Looking for whom a click meant leaves the result standing. */
  readonly #isSettled = computed(() => !this.activity.value || this.#isResultKept.value);
  readonly #isResultKept = signal(false);
  readonly result = computed(() => {
    const take = this.#isSettled.value ? trimmed(this.take.value, this.range.value) : undefined;
    return take && hasDancer(take) ? take : undefined;
  });
  /** Why there is no result, or no more of it. */
  readonly problem = computed((): Failure | undefined => {
    const isEmpty = this.facts.value && this.isComplete.value && !this.result.value;
    return this.failure.value ?? (isEmpty ? { code: "no_person" } : undefined);
  });

  readonly #file: File;
  readonly #hire: () => Workers;
  #crew: Workers | undefined;
  #queue: Promise<void> = Promise.resolve();
  /** Counts the user's orders. Work goes on only while its own is the latest. */
  #order = 0;

  constructor(file: File, hire: () => Workers = () => new Crew()) {
    this.#file = file;
    this.#hire = hire;
  }

  /** Scans whatever the range still lacks. */
  resume(): Promise<void> {
    return this.#work((crew, isWanted) => this.#scan(crew, isWanted), false);
  }

  /** Keeps what is done. */
  stop(): void {
    this.#order++;
    this.#crew?.stop();
  }

  /** Narrowing the range forgets nothing, so widening it again is instant. */
  trim(range: Span): void {
    const wasStopped = !this.isBusy.peek() && !this.isComplete.peek();
    this.range.value = range;
    if (this.isBusy.peek() || !(wasStopped || this.isComplete.peek())) {
      this.resume();
    }
  }

  /** Follows the person at a point, given in fractions of the frame on show at `time`. */
  pick(time: number, point: Point): Promise<void> {
    const wasScanning = !this.#isSettled.peek();
    return this.#work(async (crew, isWanted) => {
      this.activity.value = { doing: "picking" };
      const [picked, facts, take] = [await crew.personAt(time, point), this.facts.peek(), this.take.peek()];
      const followed = frameAt(take, time)?.pose;
      const isAnother = picked?.pose && facts && !(followed && isSamePerson(followed, picked.pose, facts));
      this.failure.value = picked ? undefined : { code: "nobody_there" };
      if (isAnother) {
        this.#isResultKept.value = false;
        this.formerTake.value = hasDancer(take) ? take : this.formerTake.peek();
        this.take.value = withFrames(emptyTake(picked.time), [picked]);
      }
      if (isAnother || wasScanning) {
        await this.#scan(crew, isWanted);
      }
    }, !wasScanning);
  }

  /** Goes back to the dancer before the last pick, and forth again. */
  swapTakes(): void {
    const former = this.formerTake.peek();
    if (former && !this.isBusy.peek()) {
      batch(() => {
        this.formerTake.value = this.take.peek();
        this.take.value = former;
      });
    }
  }

  close(): void {
    this.#order++;
    this.#crew?.dismiss();
    this.#crew = undefined;
  }

  /** Interrupts the work in hand, and does this next. */
  #work(job: (crew: Workers, isWanted: () => boolean) => Promise<void>, keepsResult: boolean): Promise<void> {
    this.stop();
    const order = this.#order;
    const isWanted = () => order === this.#order;
    batch(() => {
      this.#isResultKept.value = keepsResult;
      this.activity.value ??= { doing: keepsResult ? "picking" : "scanning" };
    });
    const queued: Promise<void> = this.#queue.then(async () => {
      try {
        this.failure.value = undefined;
        const crew = isWanted() && (this.#crew ?? (await this.#assemble()));
        await (crew && isWanted() && job(crew, isWanted));
      } catch (thrown) {
        this.failure.value = failureOf(thrown);
        this.#crew?.dismiss();
        this.#crew = undefined;
      }
      if (queued === this.#queue) {
        batch(() => {
          this.activity.value = undefined;
          this.live.value = undefined;
        });
      }
    });
    this.#queue = queued;
    return queued;
  }

  /** The film is opened first, so one that cannot be read costs no download. */
  async #assemble(): Promise<Workers> {
    const crew = this.#hire();
    this.#crew = crew;
    const facts = await crew.open(this.#file);
    if (!this.facts.peek()) {
      batch(() => {
        this.facts.value = facts;
        this.range.value = facts.span;
      });
    }
    this.activity.value = { doing: "loading" };
    await crew.loadDetector((done) => {
      if (this.activity.peek()?.doing === "loading") {
        this.activity.value = { doing: "loading", done };
      }
    });
    return crew;
  }

  async #scan(crew: Workers, isWanted: () => boolean): Promise<void> {
    const range = this.range.peek();
    const { frames, span } = this.take.peek();
    if (frames.length === 0 || span.to < range.from - longestDetour || span.from > range.to + longestDetour) {
      this.take.value = emptyTake(range.from);
    }
    const passes = passesFor(this.take.peek(), range);
    const secondsLeft = paceKeeper();
    let done = 0;
    this.activity.value = { doing: "scanning", done };
    for (const [index, pass] of passes.entries()) {
      if (!isWanted()) {
        return;
      }
      const { failure, ...shots } = await crew.scan(pass, ({ frames, picture }) => {
        const frame = frames.at(-1);
        this.take.value = withFrames(this.take.peek(), frames);
        if (frame && picture) {
          const reached = lengthOf(passes.slice(0, index)) + Math.abs(frame.time - pass.start);
          done = Math.max(done, reached / lengthOf(passes) || 0);
          this.live.value = { ...frame, picture };
          this.activity.value = { doing: "scanning", done, secondsLeft: secondsLeft(done, performance.now() / 1000) };
        }
      });
      const take = withShots(this.take.peek(), shots);
      this.take.value = isWanted() && !failure ? withSpan(take, pass.end) : take;
      if (failure) {
        throw failure;
      }
    }
  }
}
