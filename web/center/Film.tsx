import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fromFiles } from "../intake/collect.ts";
import { countedFrom } from "../playback/playhead.ts";
import { lazy } from "../ui/lazy.tsx";
import type { CenterJob } from "./job.ts";

const VideoIntake = lazy(async () => (await import("../video/VideoIntake.tsx")).VideoIntake);

/** Finds the job's keypoints in a film, which then plays from the track's start frame. */
export function Film({ job, file }: { job: CenterJob; file: File }): JSX.Element {
  const start = useComputed(() => job.traced.value?.track.firstFrame ?? 0);
  const playhead = useMemo(() => countedFrom(start, job.playhead), [start, job]);
  const onKeypoints = (saved: File | undefined): void => {
    job.keypoints.value = saved && fromFiles([saved]);
  };
  return <VideoIntake file={file} playhead={playhead} onKeypoints={onKeypoints} />;
}
