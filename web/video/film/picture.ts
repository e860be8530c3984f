import type { VideoSample } from "mediabunny";
import type { Size } from "../geometry.ts";

/** Pixels. The detector sees the dancer some 250 pixels tall, so more would only cost time and memory. */
const largestPicture = 1920 * 1080;

/** Makes a function that gives the frames of a film upright and with square pixels. `shown` is their size as shown. */
export function pictureMaker(shown: Size): (sample: VideoSample) => Promise<ImageData> {
  const scale = Math.min(1, Math.sqrt(largestPicture / (shown.width * shown.height)));
  const [width, height] = [Math.round(scale * shown.width), Math.round(scale * shown.height)];
  const board = new OffscreenCanvas(width, height).getContext("2d", { alpha: false, willReadFrequently: false });
  return async (sample) => {
    const { visibleRect, rotation, flip } = sample;
    const isAsShown = visibleRect.width === width && visibleRect.height === height && rotation === 0 && !flip;
    // A canvas takes three times as long; but some browsers cannot convert a frame, and then size it in its own format.
    if (isAsShown && sample.format && sample.allocationSize({ format: "RGBA" }) === 4 * width * height) {
      const picture = new ImageData(width, height);
      await sample.copyTo(picture.data, { format: "RGBA" });
      return picture;
    }
    const pen = board as OffscreenCanvasRenderingContext2D;
    sample.drawWithFit(pen, { fit: "fill" });
    return pen.getImageData(0, 0, width, height);
  };
}
