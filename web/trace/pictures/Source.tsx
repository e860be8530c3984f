import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { say } from "../../i18n/index.ts";
import type { Playhead } from "../../playback/playhead.ts";
import { indexAt } from "../frames.ts";
import { text } from "../text.ts";
import { Skeleton } from "./Skeleton.tsx";

const mostSamples = 20_000;
/** Of the points, left outside on each side, since some are strays. */
const strayShare = 0.002;

/** The part of the frame that the dancer uses. */
function usedPart({ keypoints }: CenterTrack): string {
  const count = keypoints.length / 3;
  const samples = Math.min(count, mostSamples);
  const seen = Array.from({ length: samples }, (_, sample) => 3 * Math.floor((sample * count) / samples)).filter(
    (first) => keypoints[first + 2],
  );
  const [[left, width], [top, height]] = [span(0), span(1)];
  const margin = 0.12 * Math.max(width, height);
  return `${left - margin} ${top - margin} ${width + 2 * margin} ${height + 2 * margin}`;

  function span(axis: number): [from: number, length: number] {
    const sorted = Float32Array.from(seen, (first) => keypoints[first + axis] as number).sort();
    const strays = Math.floor(strayShare * sorted.length);
    const from = sorted[strays] ?? 0;
    return [from, (sorted.at(-1 - strays) ?? 0) - from];
  }
}

interface Props {
  readonly track: CenterTrack;
  readonly playhead: Playhead;
  readonly flipped: boolean;
  /** Whether to show the whole frame, and not just the part that the dancer uses. */
  readonly whole: boolean;
}

/** The keypoints at the playhead, as the detector gave them. */
export function Source({ track, playhead, flipped, whole }: Props): JSX.Element {
  const viewBox = useMemo(() => (whole ? undefined : usedPart(track)), [track, whole]);
  const stride = 3 * track.jointNames.length;
  const index = indexAt(track, playhead.frame.value);
  return (
    <figure class={flipped ? "source flipped" : "source"}>
      <figcaption class="caption">{say(text.source(track.inputFrames[index] ?? 0))}</figcaption>
      <Skeleton
        points={track.keypoints.subarray(stride * index, stride * (index + 1))}
        track={track}
        viewBox={viewBox}
      />
    </figure>
  );
}
