import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Part } from "./part.ts";
import { fingers, restPosition, type Side, sides } from "./skeleton.ts";
import { globe, limb } from "./surface.ts";

const onSpine = (y: number, z = 0) => new Vector3(0, y, z);

/** A limb from one joint to the next, carried by the first. */
const span = (paint: Part["paint"], bone: string, radius: number, end: string, endRadius: number): Part => ({
  bone,
  paint,
  surface: limb(restPosition(bone), radius, restPosition(end), endRadius),
});

const ball = (paint: Part["paint"], bone: string, radius: number): Part => ({
  bone,
  paint,
  surface: globe(restPosition(bone), radius),
});

function hand({ side }: Side): Part[] {
  const wrist = restPosition(`${side}手首`);
  const knuckles = Vector3.Center(restPosition(`${side}中指１`), restPosition(`${side}薬指１`));
  const digit = (name: string, joints: string, radius: number) =>
    [...joints].map((joint, index) =>
      span(side, side + name + joint, radius, side + name + (joints[index + 1] ?? "先"), radius),
    );
  const palm = limb(Vector3.Lerp(wrist, knuckles, 0.3), 0.19, Vector3.Lerp(wrist, knuckles, 0.85), 0.19, 2.4);
  return [
    ball(side, `${side}手首`, 0.31),
    { bone: `${side}手首`, paint: side, surface: palm },
    ...digit("親指", "０１２", 0.135),
    ...fingers.flatMap(({ finger }) => digit(finger, "１２３", 0.115)),
  ];
}

function arm({ side }: Side): Part[] {
  return [
    ball(side, `${side}腕`, 0.56),
    span("skin", `${side}腕`, 0.42, `${side}ひじ`, 0.33),
    span(side, `${side}ひじ`, 0.39, `${side}手首`, 0.27),
  ];
}

function leg({ side }: Side): Part[] {
  const { x } = restPosition(`${side}足首`);
  const shoe = limb(new Vector3(x, 0.56, 0.1), 0.56, new Vector3(x, 0.42, -1.45), 0.42);
  return [
    span("skin", `${side}足`, 0.8, `${side}ひざ`, 0.52),
    span(side, `${side}ひざ`, 0.59, `${side}足首`, 0.38),
    {
      bone: `${side}足首`,
      paint: side,
      surface: limb(restPosition(`${side}足首`), 0.39, new Vector3(x, 0.6, 0.05), 0.5),
    },
    { bone: `${side}足首`, paint: side, surface: shoe },
    {
      bone: `${side}足`,
      paint: "trim",
      surface: limb(restPosition(`${side}足`), 0.88, restPosition(`${side}足`).subtractFromFloats(0, 0.9, 0), 0.86),
    },
  ];
}

/** The bow and the buttons mark the front. */
function trunk(): Part[] {
  const knot = onSpine(15.65, -0.85);
  const button = (bone: string, center: Vector3): Part => ({ bone, paint: "trim", surface: globe(center, 0.14) });
  return [
    { bone: "下半身", paint: "trim", surface: limb(onSpine(11.3), 1.5, onSpine(12.1), 1.1, 0.72) },
    { bone: "上半身", paint: "suit", surface: limb(onSpine(12.9), 1.13, onSpine(13.9), 1.15, 0.74) },
    { bone: "上半身2", paint: "suit", surface: limb(onSpine(14.1), 1.17, onSpine(15.05), 1.36, 0.72) },
    { bone: "首", paint: "skin", surface: limb(onSpine(16.2), 0.38, onSpine(17.4), 0.34) },
    button("上半身2", onSpine(14.5, -0.88)),
    button("上半身", onSpine(13.4, -0.82)),
    button("上半身2", knot.subtractFromFloats(0, 0, 0.12)),
    ...sides.map(
      ({ side, sign }): Part => ({
        bone: "上半身2",
        paint: side,
        surface: limb(knot, 0.12, knot.add(new Vector3(0.5 * sign, 0, 0.02)), 0.3, 0.6),
      }),
    ),
  ];
}

export const body = (): Part[] => [...trunk(), ...sides.flatMap((side) => [...arm(side), ...hand(side), ...leg(side)])];
