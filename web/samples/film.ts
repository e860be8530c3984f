import { dance } from "./dance.ts";
import { landmarksAt } from "./dancer.ts";
import { between, mix, radians, rotated, turn, type Vector } from "./space.ts";

const framesPerSecond = 30;
const width = 1280;
const height = 720;
const focalPixels = width / 2 / Math.tan(radians(64 / 2));
/** Model units, of which a person's leg has 9.4. */
const cameraPosition: Vector = [2.5, 14, -40];
const metresPerUnit = 0.087;
const tiltDegrees = 6;
const jitter = { pixels: 0.7, bodyMetres: 0.004, handMetres: 0.0005 };
const confidence = 0.95;
const [leftHip, rightHip, middleKnuckle] = [23, 24, 9];

interface Points {
  readonly image: number[];
  readonly world: number[];
}

export interface SavedKeypoints {
  readonly format: "sugatami-keypoints";
  readonly version: 2;
  readonly layout: "mediapipe-33";
  readonly width: number;
  readonly height: number;
  readonly frames: (Points & { time: number; hands: (Points & { score: number })[] })[];
}

/** Park and Miller's generator, spread over -1 to 1: the sample is the same every time. */
function noiseSource(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 39;
  return () => {
    state = (state * 48271) % modulus;
    return (2 * state) / modulus - 1;
  };
}

const rounded = (value: number): number => Number(value.toFixed(4));

/** What the pose detector would report of the dance, filmed from a tripod. */
export function filmedDance(): SavedKeypoints {
  const keys = dance();
  const noise = noiseSource();
  const noisy = (value: number, by: number): number => value + by * (noise() + noise());
  const inImage = ([x, y, depth]: Vector): number[] =>
    [
      0.5 + noisy((focalPixels * x) / depth, jitter.pixels) / width,
      0.5 - noisy((focalPixels * y) / depth, jitter.pixels) / height,
    ].map(rounded);
  const inWorld = (points: Vector[], origin: Vector, metres: number): number[] =>
    points.flatMap((point) =>
      between(origin, point).map((units, axis) =>
        rounded(noisy(units * metresPerUnit * (axis === 1 ? -1 : 1), metres)),
      ),
    );
  const seen = (points: Vector[]): Vector[] =>
    points.map((point) => rotated(between(cameraPosition, point), turn([-tiltDegrees, 0, 0])));
  const frames = Array.from({ length: Math.max(...keys.bones.map(({ frame }) => frame)) + 1 }, (_, frame) => {
    const landmarks = landmarksAt(keys, frame);
    const body = seen(landmarks.body);
    return {
      time: rounded(frame / framesPerSecond),
      image: body.flatMap((point) => [...inImage(point), confidence]),
      world: inWorld(body, mix(body[leftHip] as Vector, body[rightHip] as Vector, 0.5), jitter.bodyMetres),
      hands: landmarks.hands.map(seen).map((hand) => ({
        score: confidence,
        image: hand.flatMap(inImage),
        world: inWorld(hand, hand[middleKnuckle] as Vector, jitter.handMetres),
      })),
    };
  });
  return { format: "sugatami-keypoints", version: 2, layout: "mediapipe-33", width, height, frames };
}
