import { duration } from "./route.ts";
import { between, radians, rotated, turn, type Vector } from "./space.ts";
import { jointsAt } from "./walker.ts";

const framesPerSecond = 30;
const width = 1280;
const height = 720;
const focalPixels = width / 2 / Math.tan(radians(64 / 2));
/** Metres. */
const cameraPosition: Vector = [0, 1.4, -4.4];
const tiltDegrees = 5;
const jitterPixels = 1.2;

/** One frame of a ControlNet keypoint file. */
interface Frame {
  people: { pose_keypoints_2d: number[] }[];
  canvas_width: number;
  canvas_height: number;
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

function project(joint: Vector): [number, number] {
  const [x, y, depth] = rotated(between(cameraPosition, joint), turn([-tiltDegrees, 0, 0]));
  return [width / 2 + (focalPixels * x) / depth, height / 2 - (focalPixels * y) / depth];
}

/** What a pose detector would report of the walk, filmed from a tripod. */
export function filmedWalk(): Frame[] {
  const noise = noiseSource();
  const detect = (joint: Vector) => [
    ...project(joint).map((pixels) => Number((pixels + jitterPixels * (noise() + noise())).toFixed(1))),
    Number((0.85 + 0.1 * noise()).toFixed(2)),
  ];
  return Array.from({ length: duration * framesPerSecond }, (_, frame) => ({
    people: [{ pose_keypoints_2d: jointsAt(frame / framesPerSecond).flatMap(detect) }],
    canvas_width: width,
    canvas_height: height,
  }));
}
