import { expose, proxy, transfer, wrap } from "comlink";
import { drawingBoard } from "./canvas.ts";
import { loadMediaPipe } from "./detector/mediapipe.ts";
import type { Projector } from "./film/film.worker.ts";
import { remoteFrames } from "./film/remote-frames.ts";
import type { Point } from "./follow/body.ts";
import type { PoseFrame } from "./observer.ts";
import { type Pass, Scanner } from "./scan.ts";

/** Frames go to the page in batches, with the picture of the last. */
export interface Batch {
  frames: PoseFrame[];
  picture?: ImageBitmap;
}

/** Milliseconds and frames. Showing every frame would take time from the detector, most of all on a slow machine. */
const batchInterval = 100;
const smallestBatch = 5;

const previewSide = 640;
const previewBoard = drawingBoard(previewSide, previewSide, "drawn");
previewBoard.imageSmoothingQuality = "low";

/** The page stretches it back to the film's shape. */
function shrunk(picture: ImageBitmap): ImageBitmap {
  previewBoard.drawImage(picture, 0, 0, previewSide, previewSide);
  return previewBoard.canvas.transferToImageBitmap();
}

async function scanInBatches(scanner: Scanner, pass: Pass, onBatch: (batch: Batch) => unknown) {
  const frames: PoseFrame[] = [];
  let sent = -Infinity;
  const outcome = await scanner.scan(pass, (frame, picture) => {
    frames.push(frame);
    const isDue = performance.now() - sent >= batchInterval && (frames.length >= smallestBatch || sent < 0);
    if (picture && isDue) {
      sent = performance.now();
      const preview = shrunk(picture);
      onBatch(transfer({ frames: frames.splice(0), picture: preview }, [preview]));
    }
  });
  await onBatch({ frames });
  return outcome;
}

async function start(projector: MessagePort, site: string, onProgress: (done: number) => void) {
  const scanner = new Scanner(remoteFrames(wrap<Projector>(projector)), await loadMediaPipe(site, onProgress));
  return proxy({
    scan: (pass: Pass, onBatch: (batch: Batch) => unknown) => scanInBatches(scanner, pass, onBatch),
    stop: () => scanner.stop(),
    personAt: (time: number, point: Point) => scanner.personAt(time, point),
  });
}

export type StartScanner = typeof start;
expose(start);
