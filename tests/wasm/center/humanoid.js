// A model with the semi-standard bones, and a build that is not the standard one.
import { writePmx } from "../../support/pmx.js";

const chain = (parent, ...bones) =>
  bones.map(([name, ...position], index) => ({ name, parent: bones[index - 1]?.[0] ?? parent, position }));

function half(side, sign, hasIk) {
  const sided = (parent, ...bones) => chain(parent, ...bones.map(([name, x, y, z]) => [side + name, sign * x, y, z]));
  const [hip, knee, ankle, toe] = ["足", "ひざ", "足首", "つま先"].map((name) => side + name);
  const [legIk, toeIk] = sided("全ての親", ["足ＩＫ", 1, 1.6, 0.2], ["つま先ＩＫ", 1, 0, -1.9]);
  const iks = [
    { ...legIk, ik: { target: ankle, links: [knee, hip], hinge: knee } },
    { ...toeIk, ik: { target: toe, links: [ankle] } },
  ];
  return [
    ...sided("上半身2", ["肩", 0.2, 18.3, 0], ["腕", 1.4, 18, 0], ["腕捩", 3, 16.8, 0], ["ひじ", 4.2, 15.9, 0]),
    ...sided(`${side}ひじ`, ["手捩", 5.4, 15, 0], ["手首", 6.6, 14.1, 0]),
    ...sided("下半身", ["足", 1, 12.6, -0.3], ["ひざ", 1, 7.4, -0.3], ["足首", 1, 1.6, 0.2], ["つま先", 1, 0, -1.9]),
    ...(hasIk ? iks : []),
  ];
}

export const humanoid = ({ hasIk = true } = {}) =>
  writePmx({
    bones: [
      ...chain(
        undefined,
        ["全ての親", 0, 0, 0],
        ["センター", 0, 8, 0],
        ["グルーブ", 0, 8.2, 0],
        ["下半身", 0, 14, -0.6],
      ),
      ...chain("グルーブ", ["上半身", 0, 14, -0.6], ["上半身2", 0, 16, -0.6], ["首", 0, 18.6, 0], ["頭", 0, 19.6, 0]),
      ...half("左", 1, hasIk),
      ...half("右", -1, hasIk),
    ],
    boards: [{ bone: "上半身", x: -1, y: 14, size: 2 }],
  });
