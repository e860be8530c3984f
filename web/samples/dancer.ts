// A person who dances the sample's keys. Lengths are in model units, so the keys need no scaling.
import type { Keys } from "./moves.ts";
import { fingers, framesPerBeat, restingArm, sided } from "./moves.ts";
import {
  between,
  blend,
  cross,
  dot,
  left,
  mix,
  type Quaternion,
  right,
  rotated,
  type Side,
  scaled,
  sum,
  unit,
  type Vector,
} from "./space.ts";

const thigh = 4.7;
const ankleHeight = 0.9;
const halfHips = 1.1;
const halfShoulders = 1.9;
const torso = 5.6;
const upperArm = 3.1;
const forearm = 2.8;
/** The knuckles of the little finger, the index finger and the thumb. */
const handPointsOfBody = [17, 5, 2];

/** The head and the forearms trail the hips by this many frames, as they do on a living body. */
const lag = 1.2;
/** How far the knees give on each beat. */
const bounce = 0.3;

const eased = (share: number): number => share * share * (3 - 2 * share);

/** Where a bone is between its keys, and what turns a vector as it does. */
function played({ bones }: Keys, name: string, frame: number): { position: Vector; turned(vector: Vector): Vector } {
  const keys = bones.filter((key) => key.name === name).sort((a, b) => a.frame - b.frame);
  const from = keys.findLast((key) => key.frame <= frame) ?? keys[0];
  const to = keys.find((key) => key.frame > frame) ?? from;
  const share = from && to && to !== from ? eased((frame - from.frame) / (to.frame - from.frame)) : 0;
  const atRest: Quaternion = [0, 0, 0, 1];
  const rotation = blend(from?.rotation ?? atRest, to?.rotation ?? atRest, share);
  return {
    position: mix(from?.position ?? [0, 0, 0], to?.position ?? [0, 0, 0], share),
    turned: (vector) => rotated(vector, rotation),
  };
}

/** The shin is as long as the thigh, so the knee is straight ahead of the middle of hip and ankle. */
function kneeBetween(hip: Vector, ankle: Vector, leftward: Vector): Vector {
  const leg = between(hip, ankle);
  const bend = Math.sqrt(Math.max(thigh ** 2 - dot(leg, leg) / 4, 0));
  return sum(mix(hip, ankle, 0.5), scaled(unit(cross(leftward, leg)), bend));
}

/** Each point of the left side, followed by its twin. */
function pair(points: (side: Side) => Vector[]): Vector[] {
  const twins = points(right);
  return points(left).flatMap((point, index) => [point, twins[index] as Vector]);
}

/** In MediaPipe's order. */
export interface Landmarks {
  readonly body: Vector[];
  /** Left and right. */
  readonly hands: Vector[][];
}

export function landmarksAt(keys: Keys, frame: number): Landmarks {
  const bone = (name: string, late = 0) => played(keys, name, frame - late);
  const [center, lower, upper, head] = [bone("センター"), bone("下半身"), bone("上半身"), bone("頭", lag)];
  const onHips = (vector: Vector) => center.turned(lower.turned(vector));
  const onChest = (vector: Vector) => center.turned(upper.turned(vector));
  const foot = (side: Side) => bone(sided(side, "足ＩＫ"));
  const ankleOf = (side: Side) => sum(foot(side).position, [side * halfHips, ankleHeight, 0]);

  const dip = bounce * Math.cos((Math.PI * frame) / framesPerBeat) ** 2;
  const wanted = sum(center.position, [0, ankleHeight + 2 * thigh - dip, 0]);
  const highestOver = (side: Side): number => {
    const [x, y, z] = between(sum(wanted, onHips([side * halfHips, 0, 0])), ankleOf(side));
    return y + Math.sqrt((1.99 * thigh) ** 2 - x * x - z * z);
  };
  const pelvis = sum(wanted, [0, Math.min(0, highestOver(left), highestOver(right)), 0]);
  const neck = sum(pelvis, onChest([0, torso, 0]));
  const onHead = (offset: Vector) => sum(neck, onChest(sum([0, 1, 0], head.turned(offset))));

  const armOf = (side: Side): { arm: Vector[]; hand: Vector[] } => {
    const along = (length: number, forward = 0): Vector => [
      side * restingArm[0] * length,
      restingArm[1] * length,
      -forward,
    ];
    const onArm = (vector: Vector) => onChest(bone(sided(side, "腕")).turned(vector));
    const onForearm = (vector: Vector) => onArm(bone(sided(side, "ひじ"), lag).turned(vector));
    const shoulder = sum(neck, onChest([side * halfShoulders, 0, 0]));
    const elbow = sum(shoulder, onArm(along(upperArm)));
    const wrist = sum(elbow, onForearm(along(forearm)));
    const onHand = (vector: Vector) => sum(wrist, onForearm(bone(sided(side, "手捩"), lag).turned(vector)));
    const finger = (name: string, index: number): Vector[] => {
      const joints = [..."１２３"].map((joint) => bone(sided(side, name + joint), lag));
      const knuckle = along(1 - 0.04 * index, 0.3 - 0.22 * index);
      const phalanges = [0.42, 0.27, 0.22].map((length, joint) =>
        joints.slice(0, joint + 1).reduceRight((vector, { turned }) => turned(vector), along(length)),
      );
      return [0, 1, 2, 3].map((count) => sum(knuckle, ...phalanges.slice(0, count)));
    };
    const thumb = [along(0.3, 0.25), along(0.6, 0.45), along(0.9, 0.55), along(1.15, 0.6)];
    const hand = [along(0), ...thumb, ...fingers.flatMap(finger)].map(onHand);
    return { arm: [shoulder, elbow, wrist, ...handPointsOfBody.map((index) => hand[index] as Vector)], hand };
  };
  const leg = (side: Side): Vector[] => {
    const [hip, ankle] = [sum(pelvis, onHips([side * halfHips, 0, 0])), ankleOf(side)];
    const onFoot = (offset: Vector) => sum(ankle, foot(side).turned(offset));
    const knee = kneeBetween(hip, ankle, center.turned([1, 0, 0]));
    return [hip, knee, ankle, onFoot([0, -0.6, 0.5]), onFoot([side * 0.2, -0.75, -1.7])];
  };
  const eye = (side: Side): Vector[] => [0.2, 0.36, 0.5].map((x) => onHead([side * x, 1.3, -0.9]));
  const earAndMouth = (side: Side): Vector[] => [onHead([side * 0.85, 1.1, 0]), onHead([side * 0.28, 0.55, -0.95])];
  const face = [onHead([0, 0.95, -1.15]), ...eye(left), ...eye(right), ...pair(earAndMouth)];
  const arms = { [left]: armOf(left), [right]: armOf(right) };
  return {
    body: [...face, ...pair((side) => arms[side].arm), ...pair(leg)],
    hands: [arms[left].hand, arms[right].hand],
  };
}
