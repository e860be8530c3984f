// MediaPipe's hand network.
import { middleOf, type Point } from "../geometry.ts";
import { angleTowards, type Crop, inputOf, pixelAt, turned, worldOf } from "./crop.ts";
import type { HandDetector } from "./detector.ts";
import type { Network } from "./network.ts";

/** The landmarks, the score, the handedness and the world landmarks. */
type Outputs = [Float32Array, Float32Array, Float32Array, Float32Array];

const pixels = 224;
const landmarks = [...Array(21).keys()];
/** The middle finger's root counts twice beside its neighbours'. */
const knuckles = [5, 9, 9, 13];
/** All but the fingers' last two joints, so that the crop keeps its size as they curl. */
const steadyLandmarks = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18];

/** Fingers up, and twice the size of the steady landmarks' box, as the network was trained. */
function cropOfHand(points: readonly Point[]): Crop {
  const pick = (chosen: number[]) => chosen.map((landmark) => points[landmark] as Point);
  const angle = angleTowards(points[0] as Point, middleOf(pick(knuckles)));
  const axes = { x: 0, y: 0, side: 1, angle };
  const upright = pick(steadyLandmarks).map(({ x, y }) => turned({ ...axes, angle: -angle }, x, y));
  const extent = (axis: keyof Point) => {
    const values = upright.map((point) => point[axis]);
    return {
      middle: (Math.min(...values) + Math.max(...values)) / 2,
      length: Math.max(...values) - Math.min(...values),
    };
  };
  const [across, down] = [extent("x"), extent("y")];
  const centre = turned(axes, across.middle, down.middle - 0.1 * down.length);
  return { ...centre, side: 2 * Math.max(across.length, down.length), angle };
}

export function handEstimator(network: Network): HandDetector {
  return async (picture, crop) => {
    const [values, [score = 0], , world] = (await network(inputOf(picture, crop, pixels, 0))) as Outputs;
    if (!(score >= 0.5)) {
      return undefined;
    }
    const points = landmarks.map((landmark) => {
      const [x = 0, y = 0] = values.subarray(3 * landmark);
      return pixelAt(crop, x / pixels, y / pixels);
    });
    const image = Float32Array.from(points.flatMap(({ x, y }) => [x / picture.width, y / picture.height]));
    return { hand: { score, image, world: worldOf(world, landmarks, crop) }, crop: cropOfHand(points) };
  };
}
