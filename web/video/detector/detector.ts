import type { Crop } from "./crop.ts";

/** One person in MediaPipe's layout of 33 landmarks. */
export interface Pose {
  /** x, y and visibility of each landmark; x runs right and y down, as fractions of the picture's width and height. */
  image: Float32Array;
  /** x, y and z of each landmark in metres from the hips' midpoint; x runs right, y down and z away. */
  world: Float32Array;
}

/** One hand in MediaPipe's layout of 21 landmarks, in the units of `Pose`. */
export interface Hand {
  /** How likely it is to be a hand, from 0 to 1. */
  score: number;
  /** x and y of each landmark. */
  image: Float32Array;
  /** x, y and z of each landmark, from the hand's middle. */
  world: Float32Array;
}

export interface PoseLook {
  pose: Pose;
  /** How likely it is to be a person, from 0.5 to 1. */
  score: number;
  /** The crop that frames this pose as the network likes it. */
  crop: Crop;
}

export interface HandLook {
  hand: Hand;
  crop: Crop;
}

/** It remembers nothing from one call to the next, and answers one call at a time. */
export interface Detector {
  /** A crop around each person whose face shows in a part of the picture. */
  people(picture: ImageData, view: Crop): Promise<Crop[]>;
  /** The person in the middle of a crop, whichever way they face. */
  pose(picture: ImageData, crop: Crop): Promise<PoseLook | undefined>;
}

export type HandDetector = (picture: ImageData, crop: Crop) => Promise<HandLook | undefined>;
