import type { Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { type Body, bodyOf, distance, isWithinReach } from "./body.ts";
import { type Outfit, outfitOf, strangeness } from "./outfit.ts";
import type { Sighting } from "./viewfinder.ts";
import { Wardrobe } from "./wardrobe.ts";

/** The strangeness of an outfit that passes for the dancer's anywhere, and of one that does where they were lost. */
const alike = 0.25;
const roughlyAlike = 0.4;
/** Statures within which someone is where the dancer was. */
const near = 0.3;
/** In choosing between two people, the statures of distance that weigh as much as a strangeness of 1. */
const staturesPerStrangeness = 5;
/** Seconds within which nobody else can have taken the dancer's place. */
const moment = 0.4;

interface Person {
  body: Body;
  outfits: Outfit[];
}

/** The dancer's last appearance. */
export interface Trace {
  frame: FilmFrame;
  pose: Pose;
  body: Body;
}

const unlikeness = (person: Person, body: Body, outfit: Outfit): number =>
  distance(person.body, body) / body.stature + staturesPerStrangeness * strangeness(outfit, person.outfits);

/** Knows the dancer by place and clothes, and everybody else by their having been seen beside the dancer. */
export class Identity {
  last: Trace | undefined;
  readonly wardrobe = new Wardrobe();
  readonly #othersIn: (trace: Trace) => Sighting[];
  /** The others in the dancer's last frame. Finding them is slow, so it waits until there is a doubt. */
  #others: Person[] | undefined;

  constructor(othersIn: (trace: Trace) => Sighting[]) {
    this.#othersIn = othersIn;
  }

  /** The frame's picture has to stay open until the next note. */
  note(frame: FilmFrame, pose: Pose): void {
    this.last = { frame, pose, body: bodyOf(pose, frame.picture) };
    this.#others = undefined;
    this.wardrobe.note(frame, pose);
  }

  couldReach({ body }: Sighting, { time }: FilmFrame): boolean {
    return !this.last || isWithinReach(this.last.body, body, Math.abs(time - this.last.frame.time));
  }

  /** Those of some people who are dressed like the dancer, the likest first. */
  lookalikes(people: readonly Sighting[], frame: FilmFrame): Sighting[] {
    const oddity = ({ pose }: Sighting) => this.wardrobe.strangenessOf(pose, frame);
    return people.filter((person) => oddity(person) < alike).sort((a, b) => oddity(a) - oddity(b));
  }

  /** Whether someone found after the dancer was lost is the dancer. */
  recognises(sighting: Sighting, frame: FilmFrame): boolean {
    const { last } = this;
    if (!last) {
      return true;
    }
    const { body } = sighting;
    const outfit = outfitOf(sighting.pose, frame);
    const strange = strangeness(outfit, this.wardrobe.outfits);
    const isNear = distance(last.body, body) < near * last.body.stature;
    if (strange >= (isNear ? roughlyAlike : alike)) {
      return false;
    }
    if (isNear && strange < alike && Math.abs(frame.time - last.frame.time) < moment) {
      return this.couldReach(sighting, frame);
    }
    const asDancer = unlikeness({ body: last.body, outfits: this.wardrobe.outfits }, body, outfit);
    const other = this.#othersAt(last).find((person) => unlikeness(person, body, outfit) < asDancer);
    if (other) {
      other.body = body;
    }
    return !other;
  }

  #othersAt(last: Trace): Person[] {
    this.#others ??= this.#othersIn(last).map(({ pose, body }) => ({ body, outfits: [outfitOf(pose, last.frame)] }));
    return this.#others;
  }
}
