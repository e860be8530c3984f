import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { CenterTrack } from "sugatami";
import { framesPerSecond, type Playhead } from "../../playback/playhead.ts";
import { indexAt } from "../frames.ts";

/** The frames of a track that are in view. */
export interface FrameView {
  readonly first: ReadonlySignal<number>;
  readonly length: number;
}

/** A view of at most `seconds`, which turns its page when the playhead leaves it. */
export function useFrameView(track: CenterTrack, playhead: Playhead, seconds: number): FrameView {
  return useMemo(() => {
    const whole = Math.max(track.frameCount - 1, 1);
    const length = Math.min(seconds * framesPerSecond, whole);
    const page = (): number => Math.floor(Math.min(indexAt(track, playhead.frame.value), whole - 1) / length);
    return { first: computed(() => track.firstFrame + page() * length), length };
  }, [track, playhead, seconds]);
}
