// The joints of the sample's dancer, in metres.
import { bodyAt, cheer, crouchDepth, footAt, jumpHeight } from "./route.ts";
import type { Vector } from "./space.ts";
import { between, cross, dot, left, mix, right, rotated, type Side, scaled, sum, turn, unit } from "./space.ts";

const thigh = 0.41;
const ankleHeight = 0.08;
const halfHips = 0.095;
const torso = 0.5;
const halfShoulders = 0.17;
const upperArm = 0.28;
const forearm = 0.25;

/** The shin is as long as the thigh, so the knee is straight ahead of the middle of hip and ankle. */
function kneeBetween(hip: Vector, ankle: Vector, leftward: Vector): Vector {
  const leg = between(hip, ankle);
  const bend = Math.sqrt(Math.max(thigh ** 2 - dot(leg, leg) / 4, 0));
  return sum(mix(hip, ankle, 0.5), scaled(unit(cross(leftward, leg)), bend));
}

/** In COCO-18 order. */
export function jointsAt(time: number): Vector[] {
  const { position, heading } = bodyAt(time);
  const crouch = crouchDepth(time);
  const facing = (vector: Vector) => rotated(vector, turn([0, heading, 0]));
  const leaning = (vector: Vector) => facing(rotated(vector, turn([-80 * crouch, 0, 0])));
  const ankleOf = (side: Side) => sum(footAt(side, time).position, [0, ankleHeight, 0]);
  const hipOffset = (side: Side) => facing([side * halfHips, 0, 0]);

  const below = sum(position, facing([0, 0, 0.35 * crouch]));
  const reachOf = (side: Side) => {
    const [x, y, z] = between(sum(below, hipOffset(side)), ankleOf(side));
    return y + Math.sqrt((1.995 * thigh) ** 2 - x * x - z * z);
  };
  const wanted = ankleHeight + 2 * thigh - crouch + jumpHeight(time);
  const pelvis = sum(below, [0, Math.min(wanted, reachOf(left), reachOf(right)), 0]);
  const neck = sum(pelvis, leaning([0, torso, 0]));
  const onHead = (offset: Vector) => sum(neck, leaning(offset));

  const leg = (side: Side) => {
    const hip = sum(pelvis, hipOffset(side));
    return [hip, kneeBetween(hip, ankleOf(side), facing([1, 0, 0])), ankleOf(side)];
  };
  const arm = (side: Side) => {
    const footBehind = dot(between(position, ankleOf(side)), facing([0, 0, 1]));
    const forward = 90 * footBehind + 170 * crouch;
    const segment = (length: number, degrees: number) =>
      facing(rotated(rotated([0, -length, 0], turn([degrees, 0, 0])), turn([0, 0, side * (10 + 140 * cheer(time))])));
    const shoulder = sum(neck, facing([side * halfShoulders, 0, 0]));
    const elbow = sum(shoulder, segment(upperArm, forward));
    return [shoulder, elbow, sum(elbow, segment(forearm, forward + 20))];
  };
  const nose = onHead([0, 0.17, -0.1]);
  const eyes = [right, left].map((side) => onHead([side * 0.033, 0.205, -0.08]));
  const ears = [right, left].map((side) => onHead([side * 0.075, 0.185, 0]));
  return [nose, neck, ...arm(right), ...arm(left), ...leg(right), ...leg(left), ...eyes, ...ears];
}
