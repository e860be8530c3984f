import type { Pose } from "../detector/detector.ts";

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
/** Around the landmarks, as a share of their extent: hair, skirts and the next frame's movement. */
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

/** The edges outside the dancer's box. */
export function backdropOf(edges: Edges, dancer: Pose | undefined): Edges {
  if (!dancer) {
    return edges;
  }
  const { width, height } = edges;
  const xs = dancer.image.filter((_, at) => at % 3 === 0).map((x) => x * width);
  const ys = dancer.image.filter((_, at) => at % 3 === 1).map((y) => y * height);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const margin = 1 + dancerMargin * Math.max(right - left, bottom - top);
  const column = (x: number) => Math.min(width, Math.max(0, Math.round(x)));
  const slopes = edges.slopes.slice();
  for (let y = Math.max(0, Math.round(top - margin)); y < Math.min(height, bottom + margin); y++) {
    slopes.fill(0, 2 * (y * width + column(left - margin)), 2 * (y * width + column(right + margin)));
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
