// A symmetric model with the standard bones, and seeded dances for it that travel, turn, step and gesture.
import { writeMotion } from "../../support/motion.js";
import { writePmx } from "../../support/pmx.js";

const chain = (parent, bones) =>
  Object.entries(bones).map(([name, position], index, all) => ({
    name,
    position,
    parent: all[index - 1]?.[0] ?? parent,
  }));

function half(side, sign) {
  const sided = (parent, bones) =>
    chain(
      parent,
      Object.fromEntries(Object.entries(bones).map(([name, [x, y, z]]) => [side + name, [sign * x, y, z]])),
    );
  const [hip, knee, ankle, toe] = ["足", "ひざ", "足首", "つま先"].map((name) => side + name);
  const [legIk, toeIk] = sided("全ての親", { 足ＩＫ: [0.9, 1.3, 0], つま先ＩＫ: [0.9, 0, -1.9] });
  return [
    ...sided("上半身", { 肩: [0.3, 16.2, 0], 腕: [1.3, 15.9, 0], ひじ: [3.6, 14.3, 0], 手首: [5.4, 12.8, 0] }),
    ...sided("下半身", { 足: [0.9, 10.7, 0], ひざ: [0.9, 6, -0.2], 足首: [0.9, 1.3, 0], つま先: [0.9, 0, -1.9] }),
    { ...legIk, ik: { target: ankle, links: [knee, hip], hinge: knee } },
    { ...toeIk, ik: { target: toe, links: [ankle] } },
  ];
}

const bones = [
  ...chain(undefined, { 全ての親: [0, 0, 0], センター: [0, 8, 0], グルーブ: [0, 8.2, 0], 下半身: [0, 13, 0] }),
  ...chain("グルーブ", { 上半身: [0, 13, 0], 首: [0, 16.5, 0], 頭: [0, 17.1, 0] }),
  ...half("左", 1),
  ...half("右", -1),
];

export const model = writePmx({ bones, boards: [{ bone: "上半身", x: -1, y: 13, size: 2 }] });

/** The joints of the body, each with its twin. The root and the IK bones are handles, and no part of it. */
export const joints = new Map(
  bones
    .map(({ name }) => [name, name.replace(/[左右]/, (side) => (side === "左" ? "右" : "左"))])
    .filter(([name]) => !/全ての親|ＩＫ/.test(name)),
);

/** Gives numbers between two bounds, the same ones for the same seed. */
export function randomFrom(seed) {
  let state = 7919 * seed + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

export const lastFrame = 120;

/** `rootYaw` turns the whole dance, in radians. With `limp`, the left leg's IK is off from frame 30 to frame 80. */
export function writeChoreography(seed, { rootYaw = 0, limp = false } = {}) {
  const random = randomFrom(seed);
  const keys = [];
  const key = (name, frame, position, vector = [0, 0, 0]) => {
    const rotation = [...vector, Math.sqrt(1 - Math.hypot(...vector) ** 2)];
    const curve = [random(0, 90), random(0, 60), random(37, 127), random(67, 127)].map(Math.floor);
    keys.push({ name, frame, position, rotation, curve });
  };
  const turn = (size) => [0, 1, 2].map(() => random(-size, size));
  const sizes = { 上半身: 0.15, 下半身: 0.1, 頭: 0.2, 左腕: 0.45, 右腕: 0.45, 左ひじ: 0.45, 右ひじ: 0.45, 左足: 0.1 };
  for (const [name, size] of Object.entries(sizes)) {
    for (let frame = 0; frame <= lastFrame; frame += Math.floor(random(5, 20))) {
      key(name, frame, [0, 0, 0], turn(size));
    }
  }
  key("全ての親", 0, [random(-3, 3), 0, 0], [0, Math.sin(rootYaw / 2), 0]);
  let [x, z] = [random(-8, 8), 0];
  for (let frame = 0; frame <= lastFrame; frame += 20) {
    key("センター", frame, [x, random(-2, -1), z], [0, random(-0.2, 0.2), 0]);
    const next = [x + random(-2.5, 2.5), z + random(-2, 2)];
    for (const [name, start] of Object.entries({ 左足ＩＫ: frame, 右足ＩＫ: frame + 10 })) {
      const [atX, atZ] = keys.findLast((each) => each.name === name)?.position.filter((_, axis) => axis !== 1) ?? [
        x,
        z,
      ];
      key(name, Math.min(start, lastFrame), [atX, 0, atZ]);
      if (frame < lastFrame) {
        key(name, start + 2, [atX, 0.8, atZ]);
        key(name, start + 7, [next[0] + random(-0.7, 0.7), 0.8, next[1] + random(-1.5, 1.5)]);
        key(name, start + 9, keys.at(-1).position.with(1, 0));
      }
    }
    [x, z] = next;
  }
  const switched = (frame, on) => [
    { name: "左足ＩＫ", frame, on },
    { name: "右足ＩＫ", frame },
  ];
  return writeMotion({
    bones: keys,
    switches: limp ? [...switched(0, true), ...switched(30, false), ...switched(80, true)] : [],
  });
}
