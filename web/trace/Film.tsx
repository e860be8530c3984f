import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { lazy } from "../ui/lazy.tsx";
import type { TraceJob } from "./job.ts";

const VideoIntake = lazy(async () => (await import("../video/VideoIntake.tsx")).VideoIntake);

/** Finds the job's keypoints in a film, which then plays from the track's start frame. */
export function Film({ job, file }: { job: TraceJob; file: File }): JSX.Element {
  const start = useComputed(() => job.traced.value?.track.firstFrame ?? 0);
  return <VideoIntake file={file} playhead={job.playhead} start={start} onChange={(now) => job.search.note(now)} />;
}
