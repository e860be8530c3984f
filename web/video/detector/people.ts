// MediaPipe's person finder. Each of its anchors gives a score, a box around the face, and points that frame the body.
import { distance, type Point } from "../geometry.ts";
import { cropAround, inputOf, pixelAt } from "./crop.ts";
import type { Detector } from "./detector.ts";
import { type Network, sigmoid } from "./network.ts";

const pixels = 224;
const valuesPerAnchor = 12;
/** The cells along each side of each of the network's grids, and the anchors in a cell. */
const grids = [
  [28, 2],
  [14, 2],
  [7, 6],
] as const;

const anchors: Point[] = grids.flatMap(([cells, copies]) =>
  Array.from({ length: cells * cells * copies }, (_, index) => {
    const cell = Math.floor(index / copies);
    return { x: ((cell % cells) + 0.5) / cells, y: (Math.floor(cell / cells) + 0.5) / cells };
  }),
);

/** In fractions of the view. */
interface Candidate {
  score: number;
  face: Point;
  faceWidth: number;
  hips: Point;
  top: Point;
}

/** The likeliest first. */
function candidatesIn(values: Float32Array, logits: Float32Array): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [index, anchor] of anchors.entries()) {
    const score = sigmoid(logits[index] as number);
    const value = (at: number) => (values[valuesPerAnchor * index + at] as number) / pixels;
    const point = (at: number) => ({ x: anchor.x + value(at), y: anchor.y + value(at + 1) });
    if (score >= 0.5) {
      candidates.push({ score, face: point(0), faceWidth: value(2), hips: point(4), top: point(6) });
    }
  }
  return candidates.sort((a, b) => b.score - a.score);
}

export function personFinder(network: Network): Detector["people"] {
  return async (picture, view) => {
    const [values, logits] = (await network(inputOf(picture, view, pixels, -1))) as [Float32Array, Float32Array];
    const byFace = new Map<Candidate, Candidate[]>();
    for (const candidate of candidatesIn(values, logits)) {
      const best = [...byFace.keys()].find(({ face, faceWidth }) => distance(face, candidate.face) < faceWidth / 2);
      byFace.set(best ?? candidate, [...(byFace.get(best ?? candidate) ?? []), candidate]);
    }
    return [...byFace.values()].map((group) => {
      const total = (weigh: (candidate: Candidate) => number) =>
        group.reduce((sum, candidate) => sum + candidate.score * weigh(candidate), 0);
      const average = (part: "hips" | "top") =>
        pixelAt(view, total((each) => each[part].x) / total(() => 1), total((each) => each[part].y) / total(() => 1));
      return cropAround(average("hips"), average("top"));
    });
  };
}
