// MediaPipe's pose network. It gives the 33 landmarks, and then two points that frame the body.
import { type Crop, cropAround, inputOf, pixelAt, worldOf } from "./crop.ts";
import type { Detector } from "./detector.ts";
import { type Network, sigmoid } from "./network.ts";

/** The landmarks, the score, the heatmaps and the world landmarks. The silhouette takes a quarter of the time. */
export const poseOutputs = [0, 1, 3, 4];
type Outputs = [Float32Array, Float32Array, Float32Array, Float32Array];

const pixels = 256;
/** x, y, z, visibility and presence. */
const valuesPerLandmark = 5;
const heatmap = { side: 64, channels: 39, radius: 3 };

const landmarks = [...Array(33).keys()];
/** The landmark on the other side of the body from each. */
const twins = [0, 4, 5, 6, 1, 2, 3, ...landmarks.slice(7).map((landmark) => landmark + (landmark % 2 ? 1 : -1))];

/** The centre of the heat around a landmark, where there is much; in fractions of the crop. */
function refined(heat: Float32Array, landmark: number, u: number, v: number): [number, number] {
  const { side, channels, radius } = heatmap;
  const [column, row] = [Math.trunc(u * side), Math.trunc(v * side)];
  if (Math.min(column, row) < 0 || Math.max(column, row) >= side) {
    return [u, v];
  }
  let [total, across, down, peak] = [0, 0, 0, 0];
  for (let y = Math.max(0, row - radius); y <= Math.min(side - 1, row + radius); y++) {
    for (let x = Math.max(0, column - radius); x <= Math.min(side - 1, column + radius); x++) {
      const weight = sigmoid(heat[(y * side + x) * channels + landmark] as number);
      total += weight;
      across += weight * x;
      down += weight * y;
      peak = Math.max(peak, weight);
    }
  }
  return peak >= 0.5 ? [across / total / side, down / total / side] : [u, v];
}

export function poseEstimator(network: Network): Detector["pose"] {
  return async (picture, crop: Crop) => {
    const [values, [score = 0], heat, world] = (await network(inputOf(picture, crop, pixels, 0))) as Outputs;
    if (!(score >= 0.5)) {
      return undefined;
    }
    const read = (landmark: number) => {
      const [x = 0, y = 0, , logit = 0] = values.subarray(valuesPerLandmark * landmark);
      return { pixel: pixelAt(crop, ...refined(heat, landmark, x / pixels, y / pixels)), visibility: sigmoid(logit) };
    };
    const order = crop.isMirrored ? twins : landmarks;
    const image = order.map(read).flatMap(({ pixel, visibility }) => {
      const [x, y] = [pixel.x / picture.width, pixel.y / picture.height];
      // The network guesses at limbs beyond the frame, and may be sure of its guess.
      return [x, y, x >= 0 && x <= 1 && y >= 0 && y <= 1 ? visibility : 0];
    });
    return {
      pose: { image: Float32Array.from(image), world: worldOf(world, order, crop) },
      score,
      crop: cropAround(read(landmarks.length).pixel, read(landmarks.length + 1).pixel),
    };
  };
}
