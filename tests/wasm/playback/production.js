// A symmetric model, a dance that moves every bone of it differently, and a camera that circles and rolls.
import { writeMotion } from "../../support/motion.js";
import { writePmx } from "../../support/pmx.js";

const middle = [
  { name: "全ての親", position: [0, 0, 0] },
  { name: "センター", parent: "全ての親", position: [0, 8, 0] },
  { name: "下半身", parent: "センター", position: [0, 12, 0] },
  { name: "上半身", parent: "センター", position: [0, 12.1, 0] },
  { name: "頭", parent: "上半身", position: [0, 17, 0] },
  { name: "スカート_0_0", parent: "下半身", position: [0, 11, -1.5] },
];

/** No name shows that the skirt's bones are twins, and the sleeves' numbers run in opposite directions. */
function half({ side, sign, skirt, sleeves }) {
  const bone = (name, parent, [x, y, z], more) => ({ name, parent, position: [sign * x, y, z], ...more });
  const [arm, elbow, hip, knee, ankle, toe] = ["腕", "ひじ", "足", "ひざ", "足首", "つま先"].map((name) => side + name);
  return [
    bone(arm, "上半身", [1.4, 16, 0]),
    bone(elbow, arm, [3.6, 14.3, 0]),
    bone(`${side}ひじ補助`, arm, [3.4, 14.6, 0.2], { follows: elbow }),
    bone(`${side}手首`, elbow, [5.6, 12.8, 0]),
    bone(`${side}袖_${sleeves[0]}`, elbow, [4.8, 12.6, -0.6]),
    bone(`${side}袖_${sleeves[1]}`, elbow, [4.8, 12.6, 0.6]),
    bone(`スカート_0_${skirt}`, "下半身", [1.4, 11, -0.9]),
    bone(`スカート_1_${skirt}`, `スカート_0_${skirt}`, [2.2, 9, -1.4]),
    bone(hip, "下半身", [0.9, 10.7, 0]),
    bone(knee, hip, [0.9, 6, -0.2]),
    bone(ankle, knee, [0.9, 1.3, 0]),
    bone(toe, ankle, [0.9, 0, -1.9]),
    bone(`${side}足ＩＫ`, "全ての親", [0.9, 1.3, 0], { ik: { target: ankle, links: [knee, hip], hinge: knee } }),
    bone(`${side}つま先ＩＫ`, `${side}足ＩＫ`, [0.9, 0, -1.9], { ik: { target: toe, links: [ankle] } }),
  ];
}

const left = half({ side: "左", sign: 1, skirt: 1, sleeves: [1, 2] });
const right = half({ side: "右", sign: -1, skirt: 7, sleeves: [2, 1] });
const bones = [...middle, ...left, ...right];

export const model = writePmx({ bones, boards: [{ bone: "上半身", x: -1, y: 13, size: 2 }] });
export const twins = new Map([...middle, ...right, ...left].map((twin, index) => [bones[index].name, twin.name]));

/** Arbitrary but fixed, and within `size` of 0. */
const scatter = (seed, size) => [1, 2, 3].map((axis) => size * Math.sin(seed * 12.9898 * axis + axis));
const rotationOf = (vector) => [...vector, Math.sqrt(1 - Math.hypot(...vector) ** 2)];

function positionOf(name, seed) {
  const [x, y, z] = scatter(seed + 0.5, 1);
  const positions = { 全ての親: [4 * x, 0, 4 * z], センター: [x, y / 2 - 2.5, z] };
  return name.endsWith("足ＩＫ") ? [x, 1 + y, z] : positions[name];
}

const keyFrames = [0, 10, 20, 30, 40];
/** On the keys and between them. */
export const frames = Array.from({ length: 17 }, (_, index) => 2.5 * index);

/** `switches` turn IK on and off. */
export const writeLopsidedDance = (switches) =>
  writeMotion({
    switches,
    bones: bones.flatMap(({ name }, index) =>
      keyFrames.map((frame) => {
        const seed = 100 * index + frame + 1;
        return { name, frame, position: positionOf(name, seed), rotation: rotationOf(scatter(seed, 0.15)) };
      }),
    ),
  });

export const camera = writeMotion({
  model: "カメラ・照明",
  cameras: keyFrames.map((frame) => {
    const [x, y, z] = scatter(frame + 1, 1);
    // The yaw passes a whole turn, where wrapping it would send the camera the other way round.
    return {
      frame,
      distance: -55,
      target: [3 * x, 10 + y, z],
      rotation: [0.3 * y, frame / 5, 0.4 * z],
      fov: 25 + frame,
    };
  }),
});
