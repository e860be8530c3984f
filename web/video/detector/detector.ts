/** One person in MediaPipe's layout of 33 landmarks. */
export interface Pose {
  /** x, y and visibility of each landmark; x runs right and y down, as fractions of the picture's width and height. */
  image: Float32Array;
  /** x, y and z of each landmark in metres from the hips' midpoint; x runs right, y down and z away. */
  world: Float32Array;
}

export type Picture = OffscreenCanvas | ImageBitmap | ImageData;

/** Finds one person in a picture, and expects them at about the same place in the next. */
export interface Detector {
  detect(picture: Picture): Pose | undefined;
  /** Forgets whom it has been tracking. */
  reset(): void;
}
