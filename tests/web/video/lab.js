// The parts of the video feature and the means to feed them, bundled for the browser.
import { openFilm } from "../../../web/video/film/film.ts";
import { Scanner } from "../../../web/video/scan.ts";
import { Session } from "../../../web/video/session.ts";
import { standInDetector } from "./stand-in.js";

export { loadMediaPipe } from "../../../web/video/detector/mediapipe.ts";
export { savedKeypoints } from "../../../web/video/saved-keypoints.ts";
export * from "./films.js";
export * from "./scenery.js";
export { openFilm };

/** A session on this thread. `onFrame` hears of each frame that is scanned. */
export function sessionOn(file, { detector = standInDetector(), onFrame = () => {} } = {}) {
  let film;
  let scanner;
  return new Session(file, () => ({
    async open() {
      film = await openFilm(file);
      return film.facts;
    },
    async loadDetector() {
      scanner = new Scanner(film.frames, detector);
    },
    scan: (pass, onBatch) =>
      scanner.scan(pass, (frame) => {
        onBatch({ frames: [frame] });
        onFrame(frame);
      }),
    personAt: (time, point) => scanner.personAt(time, point),
    stop: () => scanner?.stop(),
    dismiss() {},
  }));
}

/** A session's result in short: `xs` has the hips' place across each frame, or null. */
export function summaryOf(session) {
  const { frames = [], cuts, cameraMoves } = session.result.value ?? {};
  return {
    times: frames.map(({ time }) => time),
    xs: frames.map(({ pose }) => (pose ? (pose.image[3 * 23] + pose.image[3 * 24]) / 2 : null)),
    cuts,
    cameraMoves,
    failure: session.failure.value?.code,
  };
}

export async function scanned(file, settings) {
  const session = sessionOn(file, settings);
  await session.resume();
  return summaryOf(session);
}
