export const framesPerSecond = 30;

/** How a motion's frames lie on the video that it was traced from. */
export interface Timing {
  /** The second of the video that `firstFrame` shows. */
  readonly origin: number;
  readonly firstFrame: number;
  /** The video plays at this share of real speed; the motion plays at all of it. */
  readonly speed: number;
}

export const frameAt = ({ origin, firstFrame, speed }: Timing, seconds: number): number =>
  firstFrame + (seconds - origin) * speed * framesPerSecond;

export const secondsAt = ({ origin, firstFrame, speed }: Timing, frame: number): number =>
  origin + (frame - firstFrame) / (speed * framesPerSecond);
