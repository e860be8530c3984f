// MMD's standard and semi-standard bones, in model units. The model faces -z, and its left is +x.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";

export const sides = [
  { side: "左", sign: 1 },
  { side: "右", sign: -1 },
] as const;
export type Side = (typeof sides)[number];

const thigh = 4.7;
/** Knees rest a little forward, so that IK knows which way they bend. */
const kneeForward = 0.1;
const ankleHeight = 1.3;
const kneeHeight = ankleHeight + Math.sqrt(thigh ** 2 - kneeForward ** 2);
const hipHeight = 2 * kneeHeight - ankleHeight;
const neckHeight = hipHeight + 5.8;

/** Each finger's z and the length of one of its three joints. */
export const fingers = [
  { finger: "人指", z: -0.33, joint: 0.3 },
  { finger: "中指", z: -0.11, joint: 0.33 },
  { finger: "薬指", z: 0.11, joint: 0.3 },
  { finger: "小指", z: 0.33, joint: 0.24 },
] as const;

export interface Bone {
  name: string;
  parent?: string;
  position: Vector3;
  /** Undoes or copies another bone's turn. */
  follows?: { bone: string; ratio: number };
  /** A twist bone turns only about this. */
  axis?: Vector3;
  ik?: { target: string; links: string[]; iterations: number; stepRadians: number };
}

/** Each bone is the child of the one before. */
const chain = (parent: string, ...bones: Bone[]): Bone[] =>
  bones.map((bone, index) => ({ ...bone, parent: bones[index - 1]?.name ?? parent }));

function arm({ side, sign }: Side): Bone[] {
  const axis = new Vector3(0.8 * sign, -0.6, 0);
  const collar = new Vector3(0.25 * sign, neckHeight - 0.45, 0);
  const along = (distance: number, z = 0) => new Vector3(1.4 * sign, neckHeight - 0.7, z).add(axis.scale(distance));
  const wrist = 5.2;
  return [
    ...chain(
      "上半身2",
      { name: `${side}肩P`, position: collar },
      { name: `${side}肩`, position: collar },
      { name: `${side}肩C`, position: along(0), follows: { bone: `${side}肩P`, ratio: -1 } },
      { name: `${side}腕`, position: along(0) },
      { name: `${side}腕捩`, position: along(1.7), axis },
      { name: `${side}ひじ`, position: along(2.8) },
      { name: `${side}手捩`, position: along(4.2), axis },
      { name: `${side}手首`, position: along(wrist) },
    ),
    ...chain(
      `${side}手首`,
      ...["０", "１", "２", "先"].map((joint, index) => ({
        name: `${side}親指${joint}`,
        position: along(wrist + 0.25 + 0.22 * index, -0.25 - 0.17 * index).subtractFromFloats(0, 0.08 * index, 0),
      })),
    ),
    ...fingers.flatMap(({ finger, z, joint: length }) =>
      chain(
        `${side}手首`,
        ...["１", "２", "３", "先"].map((joint, index) => ({
          name: side + finger + joint,
          position: along(wrist + 0.92 + length * index, z),
        })),
      ),
    ),
  ];
}

function leg({ side, sign }: Side): Bone[] {
  const at = (y: number, z = 0) => new Vector3(0.85 * sign, y, z);
  const [hip, knee, ankle, toe] = [`${side}足`, `${side}ひざ`, `${side}足首`, `${side}つま先`];
  return [
    ...chain(
      "下半身",
      { name: `腰キャンセル${side}`, position: at(hipHeight), follows: { bone: "腰", ratio: -1 } },
      { name: hip, position: at(hipHeight) },
      { name: knee, position: at(kneeHeight, -kneeForward) },
      { name: ankle, position: at(ankleHeight) },
      { name: toe, position: at(0, -1.9) },
    ),
    ...chain(
      "全ての親",
      { name: `${side}足IK親`, position: at(0) },
      {
        name: `${side}足ＩＫ`,
        position: at(ankleHeight),
        ik: { target: ankle, links: [knee, hip], iterations: 40, stepRadians: 2 },
      },
      {
        name: `${side}つま先ＩＫ`,
        position: at(0, -1.9),
        ik: { target: toe, links: [ankle], iterations: 3, stepRadians: 4 },
      },
    ),
  ];
}

const onSpine = (name: string, y: number): Bone => ({ name, position: new Vector3(0, y, 0) });

const bones: Bone[] = [
  onSpine("全ての親", 0),
  ...chain("全ての親", onSpine("センター", 8), onSpine("グルーブ", 8.2), onSpine("腰", 11.4), onSpine("下半身", 12.5)),
  ...chain("腰", onSpine("上半身", 12.5), onSpine("上半身2", 13.8), onSpine("首", neckHeight), onSpine("頭", 17.2)),
  ...sides.flatMap(arm),
  ...sides.flatMap(leg),
];

export const boneIndex = (name: string | undefined): number => bones.findIndex((bone) => bone.name === name);
export const restPosition = (name: string): Vector3 => (bones[boneIndex(name)] as Bone).position;

const kneeLimits: PmxObject.Bone.IKLink["limitation"] = {
  minimumAngle: [-Math.PI, 0, 0],
  maximumAngle: [-Math.PI / 360, 0, 0],
};

export function pmxBones(): PmxObject.Bone[] {
  const { IsRotatable, IsMovable, IsIkEnabled, HasAppendRotate, HasAxisLimit } = PmxObject.Bone.Flag;
  return bones.map(({ name, parent, position, follows, axis, ik }) => ({
    name,
    englishName: "",
    position: position.asArray(),
    parentBoneIndex: boneIndex(parent),
    transformOrder: 0,
    flag:
      IsRotatable | IsMovable | (ik ? IsIkEnabled : 0) | (follows ? HasAppendRotate : 0) | (axis ? HasAxisLimit : 0),
    tailPosition: -1,
    appendTransform: follows && { parentIndex: boneIndex(follows.bone), ratio: follows.ratio },
    axisLimit: axis?.asArray(),
    localVector: undefined,
    externalParentTransform: undefined,
    ik: ik && {
      target: boneIndex(ik.target),
      iteration: ik.iterations,
      rotationConstraint: ik.stepRadians,
      links: ik.links.map((link) => ({
        target: boneIndex(link),
        limitation: link.endsWith("ひざ") ? kneeLimits : undefined,
      })),
    },
  }));
}
