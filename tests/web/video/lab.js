// The parts of the video feature and the means to feed them, bundled for the browser.
import { loadCore } from "../../../web/video/core.ts";
import { downloadDetector } from "../../../web/video/detector/download.ts";
import { loadDetector } from "../../../web/video/detector/mediapipe.ts";
import { compile } from "../../../web/video/detector/network.ts";
import { poseEstimator, poseOutputs } from "../../../web/video/detector/pose.ts";
import { openFilm } from "../../../web/video/film/film.ts";
import { Scanner } from "../../../web/video/scan.ts";
import { Session } from "../../../web/video/session.ts";
import { standInDetector, standInHand } from "./stand-in.js";

export { mayUseGpu, workerCount } from "../../../web/video/detector/device.ts";
export { progressStoreFor } from "../../../web/video/progress-store.ts";
export { savedKeypoints } from "../../../web/video/saved-keypoints.ts";
export * from "./films.js";
export * from "./scenery.js";
export { openFilm };

const download = () => downloadDetector({ signal: new AbortController().signal, onProgress() {} });

export const realDetector = async () => loadDetector(await download());

/** The detector, and its pose network as MediaPipe ships it. */
export async function bareDetectors() {
  const [files] = await Promise.all([download(), loadCore()]);
  const detector = await loadDetector(files);
  const whole = await compile(files.pose, files.runtime);
  const wholePose = poseEstimator(async (input) => (await whole(input)).filter((_, at) => poseOutputs.includes(at)));
  return { detector, wholePose };
}

const noStore = { async load() {}, async save() {} };

/** A session whose `workers` all run on this thread. `onFrame` hears of each frame that one reports, and which it is. */
export function sessionOn(
  file,
  { detector = standInDetector(), workers = 1, store = noStore, onFrame = () => {} } = {},
) {
  const scanner = async () => new Scanner(await openFilm(file), detector);
  const tell = (worker, listener) => async (report) => {
    // Workers take turns, as if each had a thread.
    await new Promise((resolve) => setTimeout(resolve));
    onFrame(report.frames.at(-1), worker);
    return listener(report) !== "stop";
  };
  const standIns = {
    count: workers,
    open: async () => (await openFilm(file)).facts,
    async loadDetector() {},
    async loadHandModel() {},
    personAt: async (time, point) => (await scanner()).personAt(time, point),
    scan: async (worker, pass, listener) => (await scanner()).scan(pass, tell(worker, listener)),
    findHands: async (worker, frames, listener) =>
      (await scanner()).findHands(standInHand, frames, tell(worker, listener)),
    keepOnly() {},
  };
  return new Session(file, standIns, store);
}

/** A session's result in short: `xs` has the hips' place across each frame, or null. */
export function summaryOf(session) {
  const { frames = [], cuts, cameraMoves, cameras } = session.result.value ?? {};
  return {
    times: frames.map(({ time }) => time),
    xs: frames.map(({ pose }) => (pose ? (pose.image[3 * 23] + pose.image[3 * 24]) / 2 : null)),
    cuts,
    cameraMoves,
    cameras,
    problem: session.problem.value?.code,
  };
}

export async function scanned(file, settings) {
  const session = sessionOn(file, settings);
  await session.resume();
  return summaryOf(session);
}
