import type { CenterReport, CenterTrack } from "sugatami";
import { framesPerSecond } from "../playback/playhead.ts";

const header = "frame,seconds,x,y,z,left_foot_planted,right_foot_planted,unreliable";

/** The track before thinning, in MMD units, a line a frame. */
export function toCsv(track: CenterTrack, unreliable: CenterReport["unreliable"]): string {
  const reasons = new Array<string>(track.frameCount).fill("");
  for (const { first, last, reason } of unreliable) {
    reasons.fill(reason, first - track.firstFrame, last - track.firstFrame + 1);
  }
  const lines = reasons.map((reason, index) => {
    const frame = track.firstFrame + index;
    const numbers = [frame / framesPerSecond, ...track.center.subarray(3 * index, 3 * index + 3)];
    const contacts = track.contacts.subarray(2 * index, 2 * index + 2);
    return [frame, ...numbers.map((number) => number.toFixed(4)), ...contacts, reason].join();
  });
  return `${[header, ...lines].join("\r\n")}\r\n`;
}
