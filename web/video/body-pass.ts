import { type Failure, isFailure } from "./failure.ts";
import type { FilmFacts, Span } from "./film/film.ts";
import type { Answer, Pass, Report } from "./scan.ts";
import { joined, judge } from "./seam.ts";
import { emptyStretch, type Stretch, type Tracking, withCuts, withFrames, withSpan } from "./tracking.ts";
import type { Workers } from "./workers.ts";

export interface Supervisor {
  signal: AbortSignal;
  /** Hears of each change, with how much is done from 0 to 1. */
  onChange(tracking: Tracking, done: number): void;
  /** Hears of each frame from one of the workers, and answers whether it wants a picture. */
  watch(report: Report, picture: ImageBitmap | undefined): boolean;
}

/** A stretch as it grows. */
interface Growth {
  stretch: Stretch;
}

interface Job {
  /** None once the job is no longer wanted. */
  growth: Growth | undefined;
  pass: Pass;
  /** Those that it has reported. */
  cuts: number[];
}

/**
 * Seconds between the starts of drafts. A start costs a seek and a search; but only what joins up can be kept by a user
 * who stops, and a draft of the wrong person is wasted.
 */
const draftLength = { least: 1.5, most: 12 };
/** Frames after which the dancer's looks are known, if they are to be seen at all. */
const framesBeforeDrafts = 4;

const isForward = ({ start, end }: Pass): boolean => end >= start;

/**
 * Makes a tracking cover a range, with every worker. Following a person is sequential, so spare workers start drafts
 * further on, with whoever looks most like the dancer. A draft counts once the dancer has been followed into it.
 */
export class BodyPass {
  readonly #workers: Workers;
  readonly #facts: FilmFacts;
  readonly #supervisor: Supervisor;
  /** The range, and the way to it from what is known. */
  readonly #goal: Span;
  readonly #isChosen: boolean;
  readonly #main: Growth;
  #drafts: Growth[];
  /** By worker. */
  readonly #jobs = new Map<number, Job>();
  /** Drafts stay before a place where the film is broken. */
  #draftsEnd: number;
  /** Why the dancer cannot be followed further, forwards (true) or backwards. */
  readonly #breaks = new Map<boolean, Failure>();
  /** Of a worker. */
  #failure: unknown;
  readonly #end = Promise.withResolvers<void>();

  constructor(workers: Workers, tracking: Tracking, range: Span, facts: FilmFacts, supervisor: Supervisor) {
    const { drafts, isChosen, ...stretch } = tracking;
    this.#workers = workers;
    this.#facts = facts;
    this.#supervisor = supervisor;
    this.#goal = { from: Math.min(range.from, stretch.span.to), to: Math.max(range.to, stretch.span.from) };
    this.#isChosen = isChosen;
    this.#main = { stretch };
    this.#drafts = drafts.map((draft) => ({ stretch: draft }));
    this.#draftsEnd = this.#goal.to;
  }

  /** What was done before a failure still stands. */
  run(): Promise<void> {
    this.#advance();
    return this.#end.promise;
  }

  get #isOver(): boolean {
    return this.#supervisor.signal.aborted || this.#failure !== undefined;
  }

  get #stretches(): Growth[] {
    return [this.#main, ...this.#drafts].sort((a, b) => a.stretch.span.from - b.stretch.span.from);
  }

  #advance(): void {
    this.#settleSeams();
    for (let worker = 0; worker < this.#workers.count && !this.#isOver; worker++) {
      const job = this.#jobs.has(worker) ? undefined : (this.#extension() ?? this.#newDraft());
      if (job) {
        this.#start(worker, job);
      }
    }
    const drafts = this.#drafts.map(({ stretch }) => stretch).filter(({ frames }) => frames.length > 0);
    const left = this.#gaps().reduce((sum, { from, to }) => sum + to - from, 0);
    const done = 1 - left / (this.#goal.to - this.#goal.from) || 0;
    this.#supervisor.onChange({ ...this.#main.stretch, drafts, isChosen: this.#isChosen }, done);
    if (this.#jobs.size === 0) {
      const failure = this.#failure ?? [...this.#breaks.values()][0];
      failure === undefined ? this.#end.resolve() : this.#end.reject(failure);
    }
  }

  async #start(worker: number, job: Job): Promise<void> {
    this.#jobs.set(worker, job);
    try {
      await this.#workers.scan(worker, job.pass, (report, picture) => this.#hear(job, report, picture));
      if (job.growth && !this.#isOver) {
        job.growth.stretch = withSpan(job.growth.stretch, job.pass.end);
      }
    } catch (thrown) {
      this.#noteFailure(job, thrown);
    }
    this.#jobs.delete(worker);
    this.#advance();
  }

  #hear(job: Job, report: Report, picture: ImageBitmap | undefined): Answer {
    const { growth } = job;
    if (!growth) {
      return "stop";
    }
    const { frames, link, cuts = job.cuts, samples = growth.stretch.samples } = report;
    const [added, removed] = [
      cuts.filter((cut) => !job.cuts.includes(cut)),
      job.cuts.filter((cut) => !cuts.includes(cut)),
    ];
    const stretch = withCuts(withFrames(growth.stretch, frames), added, removed);
    growth.stretch = { ...stretch, samples, links: link ? [...stretch.links, link] : stretch.links };
    job.cuts = cuts;
    const isWatched = job === (this.#jobOn(this.#main, true) ?? this.#jobOn(this.#main, false));
    const wantsPicture = isWatched && this.#supervisor.watch(report, picture);
    this.#advance();
    return !job.growth || this.#isOver ? "stop" : wantsPicture ? "show" : "go";
  }

  /** A break in the film is reported when the dancer has been followed up to it, so that all before it is kept. */
  #noteFailure({ growth, pass }: Job, thrown: unknown): void {
    if (!isFailure(thrown) || thrown.code.startsWith("detector_")) {
      this.#failure ??= thrown;
      return;
    }
    if (growth === this.#main) {
      this.#breaks.set(isForward(pass), thrown);
    }
    if (growth && isForward(pass)) {
      this.#draftsEnd = Math.min(this.#draftsEnd, growth.stretch.span.to);
      for (const job of this.#jobs.values()) {
        job.growth = (job.growth?.stretch.span.from ?? 0) > this.#draftsEnd ? undefined : job.growth;
      }
    }
  }

  #jobOn(growth: Growth, forward: boolean): Job | undefined {
    return [...this.#jobs.values()].find((job) => job.growth === growth && isForward(job.pass) === forward);
  }

  #settleSeams(): void {
    for (const draft of this.#drafts) {
      const { from } = draft.stretch.span;
      const earlier = this.#drafts.filter(({ stretch }) => stretch.span.from < from);
      for (const trusted of [this.#main, ...earlier]) {
        const verdict = judge(trusted.stretch, draft.stretch, this.#facts);
        if (verdict !== "wait") {
          this.#close(trusted, draft, verdict === "join");
          break;
        }
      }
    }
  }

  /** The job that reached a draft stops. The draft's own job carries on for both, unless it is heading the wrong way. */
  #close(trusted: Growth, draft: Growth, isJoined: boolean): void {
    const isAhead = draft.stretch.span.from >= trusted.stretch.span.from;
    const [arrived, own] = [this.#jobOn(trusted, isAhead), this.#jobOn(draft, true)];
    if (own) {
      own.growth = isJoined && isAhead ? trusted : undefined;
    }
    if (isJoined) {
      trusted.stretch = joined(trusted.stretch, draft.stretch);
      if (arrived) {
        arrived.growth = undefined;
      }
    }
    this.#drafts = this.#drafts.filter((other) => other !== draft);
  }

  /** The parts of the goal that no stretch has reached. */
  #gaps(): Span[] {
    const gaps: Span[] = [];
    let from = this.#goal.from;
    for (const span of [...this.#stretches.map(({ stretch }) => stretch.span), { from: Infinity, to: Infinity }]) {
      gaps.push({ from, to: Math.min(span.from, this.#goal.to) });
      from = Math.max(from, span.to);
    }
    return gaps.filter((gap) => gap.from < gap.to);
  }

  /** A job for an end of a stretch that has none. It sets out from a frame with the dancer, to follow the same one. */
  #extension(): Job | undefined {
    const extend = (growth: Growth, forward: boolean, end: number): Job | undefined => {
      const { frames, span, samples } = growth.stretch;
      const known = forward ? frames.findLast(({ pose }) => pose) : frames.find(({ pose }) => pose);
      const isShort = forward ? span.to < end : span.from > end;
      const pass = { start: known?.time ?? (forward ? span.to : span.from), end, dancer: known?.pose, samples };
      return isShort && !this.#jobOn(growth, forward) ? { growth, pass, cuts: [] } : undefined;
    };
    const gapStarts = this.#gaps().map(({ from }) => from);
    const open = this.#drafts.filter(
      ({ stretch: { span } }) => gapStarts.includes(span.to) && span.to < this.#draftsEnd,
    );
    return [
      this.#breaks.has(true) ? undefined : extend(this.#main, true, this.#goal.to),
      this.#breaks.has(false) ? undefined : extend(this.#main, false, this.#goal.from),
      ...open.map((draft) => extend(draft, true, this.#endOfDraft(draft.stretch.span.from))),
    ].find(Boolean);
  }

  #newDraft(): Job | undefined {
    const { frames, samples } = this.#main.stretch;
    const gaps = this.#gaps().map(({ from, to }) => ({ from, to: Math.min(to, this.#draftsEnd) }));
    const share = gaps.reduce((sum, { from, to }) => sum + Math.max(0, to - from), 0) / this.#workers.count;
    const length = Math.min(draftLength.most + this.#facts.longestSeek, Math.max(draftLength.least, share));
    const gap = gaps.find(({ from, to }) => to - from > length + Math.max(length / 2, draftLength.least));
    if (!gap || frames.length < framesBeforeDrafts) {
      return undefined;
    }
    const start = gap.from + length;
    const growth = { stretch: emptyStretch(start) };
    this.#drafts.push(growth);
    return { growth, pass: { start, end: this.#endOfDraft(start), samples }, cuts: [] };
  }

  /** One that starts before the dancer's own stretch only has to meet it. */
  #endOfDraft(start: number): number {
    const { from } = this.#main.stretch.span;
    return start < from ? Math.min(from + draftLength.least, this.#goal.to) : this.#goal.to;
  }
}
