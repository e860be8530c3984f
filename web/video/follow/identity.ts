import type { Pose } from "../detector/detector.ts";
import type { FilmFrame } from "../film/film.ts";
import { distance } from "../geometry.ts";
import { type Appearance, AppearanceModel, appearanceDistance, appearanceOf } from "./appearance.ts";
import { type Body, bodyOf, isWithinReach } from "./body.ts";
import type { Sighting } from "./viewfinder.ts";

/** The appearance distance that passes for the dancer's anywhere, and the one that does where they were lost. */
const alike = 0.25;
const roughlyAlike = 0.4;
/** Statures within which someone is where the dancer was. */
const near = 0.3;
/** In choosing between two people, the statures of distance that weigh as much as an appearance distance of 1. */
const staturesPerAppearance = 5;
/** Seconds within which nobody else can have taken the dancer's place. */
const briefAbsence = 0.4;

interface Person {
  body: Body;
  samples: readonly Appearance[];
}

export interface LastSeen {
  frame: FilmFrame;
  pose: Pose;
  body: Body;
}

const unlikeness = (person: Person, body: Body, appearance: Appearance): number =>
  distance(person.body, body) / body.stature + staturesPerAppearance * appearanceDistance(appearance, person.samples);

/** Knows the dancer by place and clothes, and everybody else by their having been seen beside the dancer. */
export class Identity {
  last: LastSeen | undefined;
  readonly appearance: AppearanceModel;
  readonly #othersIn: (last: LastSeen) => AsyncIterable<Sighting>;
  /** The others in the dancer's last frame. Finding them is slow, so it waits until there is a doubt. */
  #others: Person[] | undefined;

  constructor(samples: readonly Appearance[], othersIn: (last: LastSeen) => AsyncIterable<Sighting>) {
    this.appearance = new AppearanceModel(samples);
    this.#othersIn = othersIn;
  }

  note(frame: FilmFrame, pose: Pose): void {
    this.last = { frame, pose, body: bodyOf(pose, frame.picture) };
    this.#others = undefined;
    this.appearance.note(frame, pose);
  }

  couldReach({ body }: Sighting, { time }: FilmFrame): boolean {
    return !this.last || isWithinReach(this.last.body, body, Math.abs(time - this.last.frame.time));
  }

  /** Those of some people who are dressed like the dancer, the likest first. */
  lookalikes(people: readonly Sighting[], frame: FilmFrame): Sighting[] {
    const oddity = ({ pose }: Sighting) => this.appearance.distanceTo(pose, frame);
    return people.filter((person) => oddity(person) < alike).sort((a, b) => oddity(a) - oddity(b));
  }

  /** Whether someone found after the dancer was lost is the dancer. */
  async recognises(sighting: Sighting, frame: FilmFrame): Promise<boolean> {
    const { last } = this;
    if (!last) {
      return true;
    }
    const { body } = sighting;
    const { samples } = this.appearance;
    const appearance = appearanceOf(sighting.pose, frame);
    const oddity = appearanceDistance(appearance, samples);
    const isNear = distance(last.body, body) < near * last.body.stature;
    if (oddity >= (isNear ? roughlyAlike : alike)) {
      return false;
    }
    if (isNear && oddity < alike && Math.abs(frame.time - last.frame.time) < briefAbsence) {
      return this.couldReach(sighting, frame);
    }
    const asDancer = unlikeness({ body: last.body, samples }, body, appearance);
    const other = (await this.#othersAt(last)).find((person) => unlikeness(person, body, appearance) < asDancer);
    if (other) {
      other.body = body;
    }
    return !other;
  }

  async #othersAt(last: LastSeen): Promise<Person[]> {
    this.#others ??= await Array.fromAsync(this.#othersIn(last), ({ pose, body }) => ({
      body,
      samples: [appearanceOf(pose, last.frame)],
    }));
    return this.#others;
  }
}
