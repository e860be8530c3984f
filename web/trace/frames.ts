import type { CenterTrack } from "sugatami";

/** The index into the track's arrays of the frame nearest to a playhead's. */
export const indexAt = ({ firstFrame, frameCount }: CenterTrack, frame: number): number =>
  Math.max(0, Math.min(Math.floor(frame) - firstFrame, frameCount - 1));

/** The first output frame that shows an input frame, or one after it. */
export function frameOfInput({ firstFrame, frameCount, inputFrames }: CenterTrack, inputFrame: number): number {
  const index = inputFrames.findIndex((frame) => frame >= inputFrame);
  return firstFrame + (index < 0 ? frameCount - 1 : index);
}

/** One of x (0), y (1) and z (2) through time. */
export const axisOf = ({ center, frameCount }: CenterTrack, axis: number): Float32Array =>
  Float32Array.from({ length: frameCount }, (_, index) => center[3 * index + axis] as number);

/** The least and the greatest. */
export function extent(values: Iterable<number>): [number, number] {
  let [least, greatest] = [Infinity, -Infinity];
  for (const value of values) {
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
  }
  return [least, greatest];
}
