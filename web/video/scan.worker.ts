import { expose, transfer } from "comlink";
import { loadCore } from "./core.ts";
import type { HandDetector } from "./detector/detector.ts";
import type { DetectorFiles } from "./detector/download.ts";
import { loadDetector, loadHandDetector } from "./detector/mediapipe.ts";
import type { Runtime } from "./detector/network.ts";
import { type Film, type FilmFacts, openFilm } from "./film/film.ts";
import type { Point } from "./geometry.ts";
import { type Answer, type Listener, type OnReport, type Pass, Scanner } from "./scan.ts";
import type { PoseFrame } from "./tracking.ts";

let film: Film;
let scanner: Scanner;
let handDetector: HandDetector | undefined;

/** The page stretches it back to the film's shape. */
const previewSize = { resizeWidth: 640, resizeHeight: 640 };

/** Each report is answered while the next frame is in hand, so the detector does not wait for the page. */
async function reportingTo(listener: Listener, work: (onReport: OnReport) => Promise<void>): Promise<void> {
  let coming: Answer | Promise<Answer> = "go";
  try {
    await work(async (report, picture) => {
      const answer = await coming;
      const preview = answer === "show" ? await createImageBitmap(picture, previewSize) : undefined;
      coming = listener(report, preview && transfer(preview, [preview]));
      return answer !== "stop";
    });
  } finally {
    await coming;
  }
}

const api = {
  async open(file: Blob): Promise<FilmFacts> {
    film = await openFilm(file);
    return film.facts;
  },
  async load(files: DetectorFiles): Promise<void> {
    const [detector] = await Promise.all([loadDetector(files), loadCore()]);
    scanner = new Scanner(film, detector);
  },
  scan: (pass: Pass, listener: Listener) => reportingTo(listener, (onReport) => scanner.scan(pass, onReport)),
  personAt: (time: number, point: Point) => scanner.personAt(time, point),
  async findHands(
    model: Uint8Array,
    runtime: Runtime,
    frames: readonly PoseFrame[],
    listener: Listener,
  ): Promise<void> {
    handDetector ??= await loadHandDetector(model, runtime);
    const detect = handDetector;
    await reportingTo(listener, (onReport) => scanner.findHands(detect, frames, onReport));
  },
};

export type WorkerApi = typeof api;
expose(api);
