import type { Pose } from "../detector/detector.ts";
import { bodyOf, pixelOf } from "../follow/body.ts";

/** Which way the brightness rises at each pixel of a thumbnail. Lights change the brightness, but hardly this. */
export interface Edges {
  width: number;
  height: number;
  /** Two numbers a pixel: a vector that is nearly of length 1 on a clear edge and 0 on a flat surface. */
  slopes: Float32Array;
}

/** Of 255. Keeps the noise in dark colours from counting. */
const blackLevel = 12;
/** The change in log brightness over two pixels that makes half an edge. */
const faintEdge = 0.08;
/** Statures around each landmark: the limbs between them, hair, skirts and the next frame's movement. */
const dancerMargin = 0.15;

export function edgesOf({ data, width, height }: ImageData): Edges {
  const brightness = new Float32Array(width * height);
  for (let at = 0; at < brightness.length; at++) {
    const sum = (data[4 * at] ?? 0) + (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0);
    brightness[at] = Math.log(blackLevel + sum / 3);
  }
  const slopes = new Float32Array(2 * width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const across = (brightness[at + 1] ?? 0) - (brightness[at - 1] ?? 0);
      const down = (brightness[at + width] ?? 0) - (brightness[at - width] ?? 0);
      const length = Math.sqrt(across * across + down * down) + faintEdge;
      slopes[2 * at] = across / length;
      slopes[2 * at + 1] = down / length;
    }
  }
  return { width, height, slopes };
}

/** The edges away from the dancer. */
export function backdropOf(edges: Edges, dancer: Pose | undefined): Edges {
  if (!dancer) {
    return edges;
  }
  const { width, height } = edges;
  const margin = dancerMargin * bodyOf(dancer, edges).stature;
  const column = (x: number) => Math.min(width, Math.max(0, Math.round(x)));
  const slopes = edges.slopes.slice();
  for (let landmark = 0; 3 * landmark < dancer.image.length; landmark++) {
    const { x, y } = pixelOf(dancer, [landmark], edges);
    for (let row = Math.max(0, Math.round(y - margin)); row < Math.min(height, y + margin); row++) {
      slopes.fill(0, 2 * (row * width + column(x - margin)), 2 * (row * width + column(x + margin)));
    }
  }
  return { width, height, slopes };
}

/** Too little to compare: a plain wall, a blackout or a flash. */
export function isBlank({ slopes }: Edges): boolean {
  let energy = 0;
  for (const slope of slopes) {
    energy += slope * slope;
  }
  return energy < 0.01 * slopes.length;
}
