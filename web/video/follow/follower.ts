import type { Detector, Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { gapTo, isSamePerson, mismatch, type Point } from "./body.ts";
import { Identity } from "./identity.ts";
import { type Sighting, Viewfinder } from "./viewfinder.ts";
import { searchViews, type View, viewBeside, viewOf, viewsAt, viewsBeside, wholeView } from "./views.ts";

export interface Found {
  pose: Pose;
  /** From the last pose. A leap is faster than anybody moves, so it is a cut that the backdrop does not show. */
  step: "unbroken" | "plain" | "leap";
  /** The poses from this time on, but for this one, were someone else's. */
  mistakenSince: number | undefined;
}

/** Seconds for which a lost dancer is not sought in the distance. */
const patience = 0.5;
/** Statures from a click to the nearest part of the person meant. */
const widestMiss = 0.15;
/** Statures. A pose that changes less has not been through a cut, whatever a screen behind the dancer does. */
const smallStep = 0.04;

/**
 * Follows one person through frames that come in order, forwards or backwards, and gives no pose rather than someone
 * else's. The picture of the last frame that had a pose has to stay open.
 */
export class Follower {
  readonly #viewfinder: Viewfinder;
  readonly #identity = new Identity(({ frame: { picture }, pose, body }) =>
    this.#viewfinder.everybodyIn(picture, [...viewsBeside(body), ...searchViews(picture).flat()], pose),
  );
  /** Set while the detector is tracking the dancer. */
  #held: Sighting | undefined;
  #isFirstFrame = true;
  #searches = 0;

  constructor(detector: Detector) {
    this.#viewfinder = new Viewfinder(detector);
  }

  get isInDoubt(): boolean {
    return this.#identity.wardrobe.doubtSince !== undefined;
  }

  /** The person at a point, given in fractions of the frame. */
  personAt({ picture }: FilmFrame, point: Point): Pose | undefined {
    const pixel = { x: point.x * picture.width, y: point.y * picture.height };
    const isMeant = (sighting: Sighting) => gapTo(sighting.pose, pixel, picture) < widestMiss;
    return this.#firstIn(picture, [wholeView(picture), ...viewsAt(pixel, picture)], isMeant)?.pose;
  }

  /** Says who the dancer is. Without this, it is the largest person in the first frame that shows anybody. */
  introduce(frame: FilmFrame, pose: Pose): void {
    this.#identity.note(frame, pose);
    this.#isFirstFrame = false;
  }

  /** `isCut` says that the frame seems to be from another shot, where the dancer may be anywhere. */
  follow(frame: FilmFrame, isCut: boolean): Found | undefined {
    const before = this.#held;
    const tracked = this.#track(frame);
    const isUnbroken = before && tracked && mismatch(before.pose, tracked.pose, frame.picture) < smallStep;
    const isNewShot = this.#isFirstFrame || (isCut && !isUnbroken);
    this.#isFirstFrame = false;
    const mistakenSince = this.#identity.wardrobe.doubtSince;
    const checked = tracked && !isNewShot ? this.#check(frame, tracked) : undefined;
    this.#held = isNewShot ? this.#survey(frame) : (checked?.sighting ?? this.#search(frame));
    if (!this.#held) {
      return undefined;
    }
    const { pose } = this.#held;
    const isLeap = !checked?.isAnother && !this.#identity.couldReach(this.#held, frame);
    this.#identity.note(frame, pose);
    return {
      pose,
      step: isLeap ? "leap" : isUnbroken ? "unbroken" : "plain",
      mistakenSince: checked?.isAnother ? mistakenSince : undefined,
    };
  }

  /** The detector can slide from one person to the other as they cross, leaving the dancer beside the one it tracks. */
  #check(frame: FilmFrame, tracked: Sighting): { sighting: Sighting | undefined; isAnother: boolean } {
    const { wardrobe } = this.#identity;
    const aside = wardrobe.glance(tracked.pose, frame);
    if (aside === undefined) {
      return { sighting: tracked, isAnother: false };
    }
    const isDancer = ({ pose }: Sighting) =>
      !isSamePerson(tracked.pose, pose, frame.picture) && wardrobe.fitsBetter(pose, tracked.pose, frame);
    const dancer = this.#firstIn(frame.picture, [viewBeside(tracked.body, aside)], isDancer);
    // Looking aside has made the detector forget whom it was tracking.
    return { sighting: dancer ?? this.#viewfinder.lockOn(frame.picture, tracked), isAnother: dancer !== undefined };
  }

  #track(frame: FilmFrame): Sighting | undefined {
    const tracked = this.#held && this.#viewfinder.track(frame.picture, this.#held);
    return tracked && this.#identity.couldReach(tracked, frame) ? tracked : undefined;
  }

  #search(frame: FilmFrame): Sighting | undefined {
    return this.#firstIn(frame.picture, [this.#nextView(frame)], (sighting) =>
      this.#identity.recognises(sighting, frame),
    );
  }

  /** One view a frame, so that an empty stage takes no longer than a dance. The likeliest get every other turn. */
  #nextView({ picture, time }: FilmFrame): View {
    const { last } = this.#identity;
    const [near, distant] = searchViews(picture);
    const own = last ? [viewOf(last.body), { ...viewOf(last.body), isNarrow: true }] : [];
    const isFresh = last && Math.abs(time - last.frame.time) < patience;
    const turn = this.#held ? 0 : this.#searches;
    this.#searches = turn + 1;
    const views = (isFresh ? [own, near] : [[...own, ...near], distant])[turn % 2] as View[];
    return views[(turn >> 1) % views.length] as View;
  }

  /** Looks everywhere, and takes whoever is dressed most like the dancer or else the largest person. */
  #survey(frame: FilmFrame): Sighting | undefined {
    this.#identity.last = undefined;
    for (const views of searchViews(frame.picture)) {
      const people = this.#viewfinder
        .everybodyIn(frame.picture, views)
        .toSorted((a, b) => b.body.stature - a.body.stature);
      const familiar = this.#identity.lookalikes(people, frame);
      for (const person of new Set([...familiar, ...people])) {
        const held = this.#viewfinder.lockOn(frame.picture, person);
        if (held) {
          return held;
        }
      }
    }
    return undefined;
  }

  #firstIn(picture: ImageBitmap, views: View[], isWanted: (sighting: Sighting) => boolean): Sighting | undefined {
    for (const view of views) {
      const glimpse = this.#viewfinder.find(picture, view);
      const held = glimpse && isWanted(glimpse) ? this.#viewfinder.lockOn(picture, glimpse) : undefined;
      if (held) {
        return held;
      }
    }
    return undefined;
  }
}
