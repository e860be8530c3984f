// What the detector may ask of this device.

export type Device = Pick<Navigator, "userAgent" | "maxTouchPoints" | "hardwareConcurrency"> & {
  /** Gigabytes, where the browser tells. */
  deviceMemory?: number;
};

/** An iPad calls itself a Mac. */
const isIos = ({ userAgent, maxTouchPoints }: Device): boolean =>
  /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Mac") && maxTouchPoints > 1);

/** MediaPipe itself keeps these networks off the GPU on iOS. */
export const mayUseGpu = (device: Device): boolean => !isIos(device);

/** One for each core, as far as memory allows: each has its own networks and decoder. */
export const workerCount = (device: Device): number =>
  Math.max(1, Math.floor(Math.min(device.hardwareConcurrency, isIos(device) ? 2 : (device.deviceMemory ?? 8), 16)));
