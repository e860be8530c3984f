import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Part } from "./part.ts";
import { type Side, sides } from "./skeleton.ts";
import { globe, onUnitSphere, type Surface } from "./surface.ts";

const center = new Vector3(0, 18.4, -0.05);
const radius = 1.62;

/** An oval drawn on the face, in radians of longitude and latitude. */
interface Mark {
  x: number;
  y: number;
  width: number;
  height: number;
  /** How far its middle is above its ends. */
  arch?: number;
  /** How far its +x end is above its middle. */
  slope?: number;
}

function drawn({ x, y, width, height, arch = 0, slope = 0 }: Mark, layer: number): Surface {
  const at = (u: number, v: number) => {
    const across = -Math.cos(Math.PI * u);
    const thickness = height * Math.sin(Math.PI * u) * (2 * v - 1);
    const latitude = y + thickness + arch * (1 - across ** 2) + slope * across;
    return center.add(onUnitSphere(x + width * across, latitude).scale(radius + 0.015 * layer));
  };
  return { at, columns: 12, rows: 4 };
}

function feature(paint: Part["paint"], layer: number, mark: Mark, changes: Record<string, Partial<Mark>> = {}): Part {
  const morphs = Object.entries(changes).map(([name, change]) => [name, drawn({ ...mark, ...change }, layer)]);
  return { bone: "頭", paint, surface: drawn(mark, layer), morphs: Object.fromEntries(morphs) };
}

function halfOfFace({ side, sign }: Side): Part[] {
  const [smilingWink, calmWink] = side === "左" ? ["ウィンク", "ウィンク２"] : ["ウィンク右", "ｳｨﾝｸ２右"];
  const closing = (smiling: Partial<Mark>, calm: Partial<Mark>) => ({
    笑い: smiling,
    [smilingWink]: smiling,
    まばたき: calm,
    [calmWink]: calm,
  });
  const shut = { width: 0.16, height: 0.03 };
  const gone = { width: 0, height: 0, y: -0.17 };
  return [
    feature(
      "ink",
      2,
      { x: 0.4 * sign, y: -0.14, width: 0.115, height: 0.165 },
      closing({ ...shut, y: -0.2, arch: 0.09 }, { ...shut, y: -0.17, arch: -0.06 }),
    ),
    feature("glint", 3, { x: 0.38 * sign, y: -0.07, width: 0.042, height: 0.048 }, closing(gone, gone)),
    feature("blush", 1, { x: 0.62 * sign, y: -0.41, width: 0.14, height: 0.07 }),
    feature(
      "ink",
      2,
      { x: 0.4 * sign, y: 0.13, width: 0.11, height: 0.014, arch: 0.025 },
      {
        困る: { slope: -0.045 * sign, arch: -0.01 },
        怒り: { slope: 0.05 * sign, arch: 0 },
        にこり: { arch: 0.05 },
        上: { y: 0.18 },
        下: { y: 0.08 },
      },
    ),
  ];
}

const mouth = (): Part =>
  feature(
    "lips",
    2,
    { x: 0, y: -0.48, width: 0.12, height: 0.018, arch: -0.04 },
    {
      あ: { width: 0.15, height: 0.11, y: -0.51 },
      い: { width: 0.19, height: 0.04 },
      う: { width: 0.055, height: 0.05, arch: 0, y: -0.52 },
      え: { width: 0.16, height: 0.07 },
      お: { width: 0.095, height: 0.11, arch: 0, y: -0.54 },
      にやり: { width: 0.17, arch: -0.07 },
    },
  );

/** A bob: a shell from the crown down to a hem, which rises over the face and tucks in to meet the head. */
function hair(): Surface {
  const at = (u: number, v: number) => {
    const longitude = 2 * Math.PI * (u - 0.5);
    const overFace = 1 / (1 + (Math.abs(longitude) / 1.02) ** 12);
    const hem = -0.8 + overFace * (1.02 + 0.1 * Math.abs(Math.sin(3.5 * longitude)));
    const tuck = 0.1;
    const latitude = hem + ((Math.PI / 2 - hem) * Math.max(v - tuck, 0)) / (1 - tuck);
    const flare = 0.3 * Math.max(-latitude, 0);
    const thickness = (0.22 + flare) * Math.min(v / tuck, 1) - 0.03;
    return center.add(onUnitSphere(longitude, latitude).scale(radius + thickness));
  };
  return { at, columns: 64, rows: 10 };
}

const bun = ({ side, sign }: Side): Part => ({
  bone: "頭",
  paint: side,
  surface: globe(center.add(new Vector3(1.45 * sign, 1.35, 0.3)), 0.58),
});

export const head = (): Part[] => [
  { bone: "頭", paint: "face", surface: { ...globe(center, radius), columns: 28, rows: 16 } },
  { bone: "頭", paint: "trim", surface: hair() },
  mouth(),
  ...sides.flatMap((side) => [bun(side), ...halfOfFace(side)]),
];
