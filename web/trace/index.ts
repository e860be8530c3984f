// Tracing is loaded as a whole, with its first job.
export { TraceJob } from "./job.ts";
export { openClip } from "./open-clip.ts";
export { TraceView } from "./TraceView.tsx";
