import type { MmdAnimation } from "babylon-mmd/esm/Loader/Animation/mmdAnimation.js";
import { VmdData, VmdObject } from "babylon-mmd/esm/Loader/Parser/vmdObject.js";
import { VmdLoader } from "babylon-mmd/esm/Loader/vmdLoader.js";
import { VpdLoader } from "babylon-mmd/esm/Loader/vpdLoader.js";
import { library } from "../../engine/library.ts";
import { silent } from "../silent.ts";

/** Plain data, which can leave a worker: the tracks have lost their methods. */
export interface Motion {
  tracks: MmdAnimation;
  /** babylon-mmd reads these two but does not play them. Both are in frame order. */
  lights: VmdObject.LightKeyFrame[];
  projections: { frameNumber: number; orthographic: boolean }[];
}

/** The loaders use their scene only to fetch files. */
const noScene = undefined as never;

const inFrameOrder = <Key extends { frameNumber: number }>(keys: { length: number; get(index: number): Key }) =>
  Array.from({ length: keys.length }, (_, index) => keys.get(index)).sort((a, b) => a.frameNumber - b.frameNumber);

/** In MMD an IK is on until a key switches it; babylon-mmd would start one off if the first key does not name it. */
function startWithIkOn(keys: VmdObject["propertyKeyFrames"]): void {
  const names = new Set(keys.flatMap((key) => key.ikStates.map(([name]) => name)));
  const firstFrame = keys.reduce((least, key) => Math.min(least, key.frameNumber), Number.POSITIVE_INFINITY);
  for (const key of keys.filter(({ frameNumber }) => frameNumber === firstFrame)) {
    Object.assign(key, { ikStates: [...[...names].map((name) => [name, true]), ...key.ikStates] });
  }
}

/** Reads a VMD or a VPD. */
export async function readMotion(blob: Blob): Promise<Motion> {
  const file = new Uint8Array(await blob.arrayBuffer());
  const sugatami = await library;
  if (sugatami.identify(file) === "pose") {
    return { tracks: new VpdLoader(noScene).loadFromBuffer("", file.buffer), lights: [], projections: [] };
  }
  // babylon-mmd reads only today's header and sound sections.
  const vmd = VmdObject.Parse(VmdData.CheckedCreate(sugatami.modernize(file).buffer, silent) as VmdData);
  startWithIkOn(vmd.propertyKeyFrames);
  return {
    tracks: await new VmdLoader(noScene).loadFromVmdObjectAsync("", vmd),
    lights: inFrameOrder(vmd.lightKeyFrames),
    // babylon-mmd's `perspective` is true where the file's flag is set, which means that perspective is off.
    projections: inFrameOrder(vmd.cameraKeyFrames).map(({ frameNumber, perspective }) => ({
      frameNumber,
      orthographic: perspective,
    })),
  };
}
