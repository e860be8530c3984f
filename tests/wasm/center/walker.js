// A dancer who walks round a circle, and the keypoint files that a fixed camera would give. Lengths are in legs.
import { times } from "../../support/times.js";

export const imageSize = { width: 1920, height: 1080 };
const focalPixels = 1536;
const camera = [0, 1.3, -5.5];
const radius = 1.3;
const radiansAFrame = 0.026;
const strideFrames = 36;
const swingFrames = 14;
const midStance = (strideFrames - swingFrames) / 2;
const hipHeight = 0.945;

const add = (...vectors) => [0, 1, 2].map((axis) => vectors.reduce((sum, vector) => sum + vector[axis], 0));

/** A point carried along the path: `left` of it, `up` from the ankles' height and `forward`. */
function onPath(frame, left, up, forward = 0) {
  const [sin, cos] = [Math.sin(frame * radiansAFrame), Math.cos(frame * radiansAFrame)];
  return [(radius - left) * sin + forward * cos, up, -(radius - left) * cos + forward * sin];
}

/** The hip midpoint, with y = 0 for standing straight. It is highest as it passes over a foot. */
export const hipsAt = (frame) =>
  onPath(frame, 0, hipHeight - 1 + 0.035 * Math.cos((4 * Math.PI * (frame - midStance)) / strideFrames));

/** The direction that the body faces. */
export const forwardAt = (frame) => [Math.cos(frame * radiansAFrame), 0, Math.sin(frame * radiansAFrame)];

/** `side` is 1 for the left foot and -1 for the right. */
export function ankleAt(frame, side) {
  const phase = (frame + (side > 0 ? 0 : strideFrames / 2)) % strideFrames;
  const stay = strideFrames - swingFrames;
  const swing = Math.max(phase - stay, 0) / swingFrames;
  const footprint = frame - phase + stay / 2 + strideFrames * swing ** 2 * (3 - 2 * swing);
  return onPath(footprint, 0.11 * side, 0.12 * Math.sin(Math.PI * swing));
}

/** In COCO-18 order. */
export function jointsAt(frame) {
  const at = (left, up, forward) => onPath(frame, left, 1 + hipsAt(frame)[1] + up, forward);
  const arm = (side) => {
    const swing = -0.3 * side * Math.cos((2 * Math.PI * frame) / strideFrames);
    const [up, forward] = [0.61 - 0.33 * Math.cos(swing), 0.33 * Math.sin(swing)];
    const wrist = at(0.28 * side, up - 0.3 * Math.cos(swing + 0.5), forward + 0.3 * Math.sin(swing + 0.5));
    return [at(0.21 * side, 0.61, 0), at(0.26 * side, up, forward), wrist];
  };
  const leg = (side) => {
    const [hip, ankle] = [at(0.11 * side, 0, 0), ankleAt(frame, side)];
    const bend = Math.sqrt(Math.max(1 - Math.hypot(...hip.map((value, axis) => value - ankle[axis])) ** 2, 0));
    const kneeTwice = add(
      hip,
      ankle,
      forwardAt(frame).map((value) => value * bend),
    );
    return [hip, kneeTwice.map((value) => value / 2), ankle];
  };
  const face = [at(-0.04, 0.86, 0.1), at(0.04, 0.86, 0.1), at(-0.09, 0.84, 0), at(0.09, 0.84, 0)];
  return [at(0, 0.82, 0.12), at(0, 0.61, 0), ...arm(-1), ...arm(1), ...leg(-1), ...leg(1), ...face];
}

/** Fixed noise of up to 1.5 pixels. */
const jitter = (seed) => 3 * Math.abs((Math.sin(seed * 12.9898) * 43758.5453) % 1) - 1.5;

/** x and y in pixels for each joint. */
export const pixelsAt = (frame) =>
  jointsAt(frame).map(([x, y, z], joint) => {
    const scale = focalPixels / (z - camera[2]);
    const exact = [imageSize.width / 2 + scale * (x - camera[0]), imageSize.height / 2 - scale * (y - camera[1])];
    return exact.map((value, axis) => Number((value + jitter(36 * frame + 2 * joint + axis)).toFixed(3)));
  });

const personAt = (frame) => ({ pose_keypoints_2d: pixelsAt(frame).flatMap((pixel) => [...pixel, 0.9]) });

/** One ControlNet file. */
export function controlNetFile(frames) {
  const canvas = { canvas_width: imageSize.width, canvas_height: imageSize.height };
  return Buffer.from(JSON.stringify(times(frames, (frame) => ({ people: [personAt(frame)], ...canvas }))));
}

/** A file a frame. */
export const openPoseFiles = (frames, folder = "") =>
  times(frames, (frame) => ({
    name: `${folder}walk_${String(frame).padStart(12, "0")}_keypoints.json`,
    bytes: Buffer.from(JSON.stringify({ version: 1.3, people: [personAt(frame)] })),
  }));

export const smoothedFile = (frames) =>
  Buffer.from(times(frames, (frame) => `${pixelsAt(frame).flat().join(" ")}\n`).join(""));
