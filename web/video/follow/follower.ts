import type { Crop } from "../detector/crop.ts";
import type { Detector, Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import type { Point } from "../geometry.ts";
import type { Appearance } from "./appearance.ts";
import { bodyOf, gapTo, isSamePerson, mismatch } from "./body.ts";
import { Identity } from "./identity.ts";
import { isClear, Probation } from "./probation.ts";
import { type Sighting, Viewfinder } from "./viewfinder.ts";
import { cropBeside, searchViews, viewOf, viewsAt, wholeView } from "./views.ts";

export interface Found {
  pose: Pose | undefined;
  /** From the last pose. A leap is faster than anybody moves, so it is a cut that the background does not show. */
  step: "unbroken" | "plain" | "leap";
  /** The poses from this time on, but for this one, were someone else's or nobody's. */
  mistakenSince?: number | undefined;
}

/** Seconds for which a lost dancer is not sought in the distance. */
const patience = 0.5;
/** Statures from a click to the nearest part of the person meant. */
const widestMiss = 0.15;
/** Statures. A pose that changes less has not been through a cut, whatever a screen behind the dancer does. */
const smallStep = 0.04;

/** The person nearest to a point, which is given in fractions of the frame. */
export async function personAt(detector: Detector, picture: ImageData, point: Point): Promise<Pose | undefined> {
  const pixel = { x: point.x * picture.width, y: point.y * picture.height };
  const gap = ({ pose }: Sighting) => gapTo(pose, pixel, picture);
  const viewfinder = new Viewfinder(detector);
  for (const view of [wholeView(picture), ...viewsAt(pixel, picture)]) {
    const [nearest] = (await Array.fromAsync(viewfinder.peopleIn(picture, [view]))).sort((a, b) => gap(a) - gap(b));
    if (nearest && gap(nearest) < widestMiss) {
      return nearest.pose;
    }
  }
  return undefined;
}

/**
 * Follows one person through frames that come in order, forwards or backwards, and gives no pose rather than someone
 * else's.
 */
export class Follower {
  readonly #viewfinder: Viewfinder;
  readonly #identity: Identity;
  /** Set until it is settled who the dancer is. */
  #probation: Probation | undefined = new Probation();
  /** Set while the dancer is being tracked. */
  #held: Sighting | undefined;
  #isFirstFrame = true;
  #searches = 0;

  /** `samples` are of the dancer elsewhere in the film. */
  constructor(detector: Detector, samples: readonly Appearance[]) {
    this.#viewfinder = new Viewfinder(detector);
    this.#identity = new Identity(samples, ({ frame: { picture }, pose, body }) =>
      this.#viewfinder.peopleIn(picture, [viewOf(body), ...searchViews(picture).flat()], pose),
    );
  }

  /** Whether the last pose may yet prove to be someone else's. */
  get isInDoubt(): boolean {
    return this.#probation !== undefined || this.#identity.appearance.doubtSince !== undefined;
  }

  get samples(): readonly Appearance[] {
    return this.#identity.appearance.samples;
  }

  /** Says who the dancer is, in place of following the first frame. Without this, it is the largest person. */
  async introduce(frame: FilmFrame, pose: Pose): Promise<void> {
    this.#identity.note(frame, pose);
    this.#isFirstFrame = false;
    this.#probation = undefined;
    const body = bodyOf(pose, frame.picture);
    const isMeant = (sighting: Sighting) => isSamePerson(pose, sighting.pose, frame.picture);
    this.#held = await this.#firstAt(frame.picture, cropBeside(body, 0), viewOf(body), isMeant);
  }

  /** `isCut` says that the frame seems to be from another shot, where the dancer may be anywhere. */
  async follow(frame: FilmFrame, isCut: boolean): Promise<Found> {
    const before = this.#held;
    const tracked = await this.#track(frame);
    const isUnbroken = before && tracked && mismatch(before.pose, tracked.pose, frame.picture) < smallStep;
    const isNewShot = this.#isFirstFrame || (isCut && !isUnbroken);
    this.#isFirstFrame = false;
    const { doubtSince } = this.#identity.appearance;
    const dancer = tracked && !isNewShot ? await this.#dancerBeside(frame, tracked) : undefined;
    this.#held = isNewShot ? await this.#survey(frame) : (dancer ?? tracked ?? (await this.#search(frame)));
    if (this.#probation) {
      const mistakenSince = await this.#review(frame, this.#probation, isNewShot);
      return { pose: this.#held?.pose, step: isUnbroken ? "unbroken" : "plain", mistakenSince };
    }
    const isLeap = this.#held && !dancer && !this.#identity.couldReach(this.#held, frame);
    if (this.#held) {
      this.#identity.note(frame, this.#held.pose);
    }
    return {
      pose: this.#held?.pose,
      step: isLeap ? "leap" : isUnbroken ? "unbroken" : "plain",
      mistakenSince: dancer && doubtSince,
    };
  }

  /** Looks now and then for a clearer person than a doubtful first find. Gives the time from which that was wrong. */
  async #review(frame: FilmFrame, probation: Probation, isSurveyed: boolean): Promise<number | undefined> {
    if (this.#held && !isSurveyed && probation.wantsRival(frame.time, this.#held)) {
      const rival = await this.#survey(frame);
      this.#held = rival && isClear(rival) && rival.body.stature > 0.7 * this.#held.body.stature ? rival : this.#held;
    }
    const mistakenSince = probation.note(frame.time, this.#held);
    if (this.#held && probation.isOver) {
      this.#probation = undefined;
      this.#identity.note(frame, this.#held.pose);
    }
    return mistakenSince;
  }

  /** The detector can slide from one person to the other as they cross, leaving the dancer beside the one it tracks. */
  async #dancerBeside(frame: FilmFrame, tracked: Sighting): Promise<Sighting | undefined> {
    const { appearance } = this.#identity;
    const aside = appearance.glance(tracked.pose, frame);
    if (aside === undefined) {
      return undefined;
    }
    const isDancer = ({ pose }: Sighting) =>
      !isSamePerson(tracked.pose, pose, frame.picture) && appearance.fitsBetter(pose, tracked.pose, frame);
    return this.#firstAt(frame.picture, cropBeside(tracked.body, aside), viewOf(tracked.body), isDancer);
  }

  async #track(frame: FilmFrame): Promise<Sighting | undefined> {
    const tracked = this.#held && (await this.#viewfinder.track(frame.picture, this.#held));
    return tracked && this.#identity.couldReach(tracked, frame) ? tracked : undefined;
  }

  /** One view a frame, so that an empty stage takes no longer than a dance. The likeliest get every other turn. */
  #search(frame: FilmFrame): Promise<Sighting | undefined> {
    const { last } = this.#identity;
    const [near, distant] = searchViews(frame.picture);
    const own = last ? [viewOf(last.body)] : [];
    const isFresh = last && Math.abs(frame.time - last.frame.time) < patience;
    const turn = this.#held ? 0 : this.#searches;
    this.#searches = turn + 1;
    const views = (isFresh ? [own, near] : [[...own, ...near], distant])[turn % 2] as Crop[];
    const view = views[(turn >> 1) % views.length] as Crop;
    // The finder needs a face, but the pose network does not.
    const place = last && view === own[0] ? cropBeside(last.body, 0) : undefined;
    return this.#firstAt(frame.picture, place, view, (sighting) => this.#identity.recognises(sighting, frame));
  }

  /** Looks everywhere, and takes whoever is dressed most like the dancer or else the largest person. */
  async #survey(frame: FilmFrame): Promise<Sighting | undefined> {
    this.#identity.last = undefined;
    for (const views of searchViews(frame.picture)) {
      const people = await Array.fromAsync(this.#viewfinder.peopleIn(frame.picture, views));
      people.sort((a, b) => b.body.stature - a.body.stature);
      if (people.length > 0) {
        return this.#identity.lookalikes(people, frame)[0] ?? people[0];
      }
    }
    return undefined;
  }

  /** The person in a `place` if they are the one wanted, or else the first such in a `view`. */
  async #firstAt(
    picture: ImageData,
    place: Crop | undefined,
    view: Crop,
    isWanted: (sighting: Sighting) => boolean | Promise<boolean>,
  ): Promise<Sighting | undefined> {
    const there = place && (await this.#viewfinder.lockOn(picture, place));
    if (there && (await isWanted(there))) {
      return there;
    }
    for await (const person of this.#viewfinder.peopleIn(picture, [view], there?.pose)) {
      if (await isWanted(person)) {
        return person;
      }
    }
    return undefined;
  }
}
