import type { BoneKey, MorphKey } from "sugatami";
import { inverse, mix, right, rotated, type Side, scaled, sum, swing, turn, type Vector } from "./space.ts";

export const framesPerBeat = 14;
const curves = { smooth: [50, 0, 77, 127], rising: [40, 0, 90, 90], falling: [37, 37, 87, 127] } as const;
/** The direction of the left arm in MMD's A-pose. */
export const restingArm: Vector = [0.8, -0.6, 0];
export const fingers = ["人指", "中指", "薬指", "小指"] as const;

export interface Keys {
  readonly bones: BoneKey[];
  readonly morphs: MorphKey[];
}

type Curve = NonNullable<BoneKey["curve"]>;

/** The directions of upper arm and forearm as the chest sees them, with x pointing away from the body. */
export type ArmShape = readonly [upper: Vector, fore: Vector];
export type Finger = (typeof fingers)[number];

export const sided = (side: Side, name: string): string => (side === right ? "右" : "左") + name;

/** Writes a dance down as keys. Times are in beats, distances in model units, and turns in degrees. */
export class Moves implements Keys {
  readonly bones: Keys["bones"] = [];
  readonly morphs: Keys["morphs"] = [];
  readonly #feet = new Map<Side, Vector>();

  #key(name: string, beat: number, values: Partial<BoneKey>): void {
    this.bones.push({ name, frame: Math.round(beat * framesPerBeat), curve: curves.smooth, ...values });
  }

  /** Puts the hips at `position`, turns the body by `heading`, and leans the chest to its left by `lean`. */
  body(beat: number, position: Vector, heading = 0, lean = 0): void {
    this.#key("センター", beat, { position, rotation: turn([0, heading, 0]) });
    this.#key("下半身", beat, { rotation: turn([0, 0, lean * 0.4]) });
    this.#key("上半身", beat, { rotation: turn([0, 0, -lean]) });
    this.#key("頭", beat, { rotation: turn([0, -heading * 0.6, -lean * 0.8]) });
  }

  arm(side: Side, beat: number, shape: ArmShape): void {
    const onSide = ([x, y, z]: Vector): Vector => [x * side, y, z];
    const rest = onSide(restingArm);
    const shoulder = swing(rest, onSide(shape[0]));
    this.#key(sided(side, "腕"), beat, { rotation: shoulder });
    this.#key(sided(side, "ひじ"), beat, { rotation: swing(rest, rotated(onSide(shape[1]), inverse(shoulder))) });
  }

  /** Turns the palm about the forearm. */
  twist(side: Side, beat: number, degrees: number): void {
    const [x, y, z] = scaled(restingArm, degrees);
    this.#key(sided(side, "手捩"), beat, { rotation: turn([x, y * side, z * side]) });
  }

  /** Curls all fingers but those named. */
  hand(side: Side, beat: number, straight: readonly Finger[] = fingers): void {
    for (const [index, finger] of fingers.entries()) {
      const curl = straight.includes(finger) ? 0 : -75;
      const spread = curl === 0 ? (1.5 - index) * 9 + (index === 0 ? 9 : 0) : 0;
      for (const joint of ["１", "２", "３"]) {
        const fan = scaled([0.6, 0.8 * side, 0], joint === "１" ? spread : 0);
        this.#key(sided(side, finger + joint), beat, { rotation: turn(sum(fan, [0, 0, curl * side])) });
      }
    }
  }

  /** Holds a foot at `position`, with its toes lowered by `point`. */
  foot(side: Side, beat: number, position: Vector, point = 0, curve: Curve = curves.smooth): void {
    this.#key(sided(side, "足ＩＫ"), beat, { position, rotation: turn([-point, 0, 0]), curve });
    this.#feet.set(side, position);
  }

  /** Keeps a foot where it is until `beat`. */
  stay(side: Side, beat: number): Vector {
    const position = this.#feet.get(side) ?? [0, 0, 0];
    this.foot(side, beat, position);
    return position;
  }

  /** Carries a foot in an arc, to land on `beat`. */
  step(side: Side, beat: number, to: Vector, height = 1.2): void {
    const from = this.stay(side, beat - 0.85);
    this.foot(side, beat - 0.43, sum(mix(from, to, 0.5), [0, height, 0]), 20, curves.rising);
    this.foot(side, beat, to, 0, curves.falling);
  }

  /** Shows an expression from one beat to another. */
  face(name: string, from: number, to: number, weight = 1): void {
    const fade = 3;
    const [first, last] = [Math.round(from * framesPerBeat), Math.round(to * framesPerBeat)];
    this.morphs.push(
      { name, frame: first - fade, weight: 0 },
      { name, frame: first, weight },
      { name, frame: last, weight },
      { name, frame: last + fade, weight: 0 },
    );
  }
}
