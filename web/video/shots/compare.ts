import type { Edges } from "./edges.ts";

/** Correlations of edges. Other pictures reach about 0.2 by chance at their best shift. */
const surelyStill = 0.75;
const related = 0.42;
/** How much better a shift or zoom has to fit than none, before the camera counts as moved. */
const clearGain = 0.15;
/** Thumbnail pixels, each about 1% of the frame's width. */
const widestShift = 10;
const zooms = [1, 0.97, 1.03, 0.93, 1.07];

/** Correlates `a` with `b` as zoomed about its centre and then shifted, on every `stride`th row and column. */
function correlation(
  a: Edges,
  b: Edges,
  [right, down, zoom]: readonly [number, number, number],
  stride: number,
): number {
  const { width, height } = a;
  let [both, first, second] = [0, 0, 0];
  for (let y = 1; y < height; y += stride) {
    const row = Math.round(height / 2 + (y - height / 2) * zoom + down);
    for (let x = 1; x < width && row >= 0 && row < height; x += stride) {
      const column = Math.round(width / 2 + (x - width / 2) * zoom + right);
      const from = 2 * (y * width + x);
      const to = 2 * (row * width + column);
      if (column >= 0 && column < width) {
        const ax = a.slopes[from] ?? 0;
        const ay = a.slopes[from + 1] ?? 0;
        const bx = b.slopes[to] ?? 0;
        const by = b.slopes[to + 1] ?? 0;
        // A pixel that is masked or burnt out in one picture says nothing about the other.
        if ((ax !== 0 || ay !== 0) && (bx !== 0 || by !== 0)) {
          both += ax * bx + ay * by;
          first += ax * ax + ay * ay;
          second += bx * bx + by * by;
        }
      }
    }
  }
  return both / (Math.sqrt(first * second) || 1);
}

/** The correlation under the pan and zoom that fit best, which are sought on a ninth of the pixels. */
function bestCorrelation(a: Edges, b: Edges): number {
  const fits = zooms.map((zoom) => {
    let best = { motion: [0, 0, zoom] as [number, number, number], fit: -1 };
    const reach = zoom === 1 ? widestShift : widestShift / 2;
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        const fit = correlation(a, b, [right, down, zoom], 3);
        best = fit > best.fit ? { motion: [right, down, zoom], fit } : best;
      }
    }
    return correlation(a, b, best.motion, 1);
  });
  return Math.max(...fits);
}

const correlationInPlace = (a: Edges, b: Edges): number => correlation(a, b, [0, 0, 1], 1);

/** Whether two pictures show the same scene, give or take a small pan or zoom. */
export const areRelated = (a: Edges, b: Edges): boolean =>
  correlationInPlace(a, b) >= related || bestCorrelation(a, b) >= related;

/** Whether the camera panned or zoomed between two pictures. */
export function hasMoved(a: Edges, b: Edges): boolean {
  const inPlace = correlationInPlace(a, b);
  return inPlace < surelyStill && bestCorrelation(a, b) >= Math.max(related, inPlace + clearGain);
}
