/** An opaque canvas. One that is `read` from stays in main memory. */
export function drawingBoard(width: number, height: number, use: "drawn" | "read"): OffscreenCanvasRenderingContext2D {
  const settings = { alpha: false, willReadFrequently: use === "read" };
  const board = new OffscreenCanvas(width, height).getContext("2d", settings) as OffscreenCanvasRenderingContext2D;
  board.imageSmoothingQuality = "medium";
  return board;
}
