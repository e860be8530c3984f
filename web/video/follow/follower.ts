import type { Detector, Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { gapTo, type Point } from "./body.ts";
import { Identity } from "./identity.ts";
import { type Sighting, Viewfinder } from "./viewfinder.ts";
import { searchViews, type View, viewOf, viewsAt, viewsBeside, wholeView } from "./views.ts";

export interface Found {
  pose: Pose;
  /** Nobody moves this fast: the film has a cut here that its backdrop does not show. */
  hasLeapt: boolean;
}

/** Seconds for which a lost dancer is not sought in the distance. */
const patience = 0.5;
/** Statures from a click to the nearest part of the person meant. */
const widestMiss = 0.15;

/**
 * Follows one person through frames that come in order, forwards or backwards, and gives no pose rather than someone
 * else's. The picture of the last frame that had a pose has to stay open.
 */
export class Follower {
  readonly #viewfinder: Viewfinder;
  readonly #identity = new Identity(({ frame, body }) =>
    this.#everybodyIn(frame, [...viewsBeside(body), ...searchViews(frame.picture).flat()]),
  );
  /** Set while the detector is tracking the dancer. */
  #held: Sighting | undefined;
  #isNewShot = true;
  #searches = 0;

  constructor(detector: Detector) {
    this.#viewfinder = new Viewfinder(detector);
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
    this.#isNewShot = false;
  }

  /** The next frame is from another shot, where the dancer may be anywhere. */
  cut(): void {
    this.#held = undefined;
    this.#isNewShot = true;
  }

  follow(frame: FilmFrame): Found | undefined {
    const isNewShot = this.#isNewShot;
    this.#isNewShot = false;
    this.#held = isNewShot ? this.#survey(frame) : (this.#track(frame) ?? this.#search(frame));
    if (!this.#held) {
      return undefined;
    }
    const hasLeapt = !this.#identity.couldReach(this.#held, frame);
    this.#identity.note(frame, this.#held.pose);
    return { pose: this.#held.pose, hasLeapt };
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
      const people = this.#everybodyIn(frame, views).toSorted((a, b) => b.body.stature - a.body.stature);
      const familiar = people
        .filter((person) => this.#identity.isDressedAlike(person, frame))
        .toSorted((a, b) => this.#identity.strangenessOf(a, frame) - this.#identity.strangenessOf(b, frame));
      for (const person of new Set([...familiar, ...people])) {
        const held = this.#viewfinder.lockOn(frame.picture, person);
        if (held) {
          return held;
        }
      }
    }
    return undefined;
  }

  #everybodyIn({ picture }: FilmFrame, views: View[]): Sighting[] {
    return views.flatMap((view) => this.#viewfinder.find(picture, view) ?? []);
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
