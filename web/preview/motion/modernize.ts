import { VmdData } from "babylon-mmd/esm/Loader/Parser/vmdObject.js";
import { silent } from "../silent.ts";

const countSize = 4;
const oldSignature = "Vocaloid Motion Data file";
const oldModelNameSize = 10;
const oldCameraSize = 36;
/** Frame, distance, target and rotation lead both camera records. */
const cameraPoseSize = 32;
const oldCameraFov = 45;

const count = (value: number) => new Uint8Array(Uint32Array.of(value).buffer);

/** An old record has one curve for all six channels, and no lens. */
function widenCameras(records: Uint8Array): Uint8Array[] {
  return Array.from({ length: records.length / oldCameraSize }, (_, index) => {
    const old = records.subarray(index * oldCameraSize, (index + 1) * oldCameraSize);
    const curves = Array.from({ length: 6 }, () => [...old.subarray(cameraPoseSize)]).flat();
    return Uint8Array.of(...old.subarray(0, cameraPoseSize), ...curves, ...count(oldCameraFov), 0);
  });
}

/**
 * babylon-mmd reads only today's header and sound sections. This gives it the same keys in that form, from a file with
 * the old header, one that ends early, or one with junk after its camera section.
 */
export async function modernize(file: Uint8Array): Promise<VmdData> {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  const old = new TextDecoder().decode(file.subarray(0, oldSignature.length)) === oldSignature;
  let offset = VmdData.SignatureBytes + (old ? oldModelNameSize : VmdData.ModelNameBytes);

  const section = (recordSize: number, convert = (records: Uint8Array) => [records]) => {
    const records = offset === file.length ? 0 : view.getUint32(offset, true);
    const start = Math.min(offset + countSize, file.length);
    offset = start + records * recordSize;
    if (offset > file.length) {
      throw new RangeError("The motion is cut short");
    }
    return [count(records), ...convert(file.subarray(start, offset))];
  };
  const header = new Uint8Array(VmdData.SignatureBytes + VmdData.ModelNameBytes);
  new TextEncoder().encodeInto("Vocaloid Motion Data 0002", header);
  const front = [
    header,
    ...section(VmdData.BoneKeyFrameBytes),
    ...section(VmdData.MorphKeyFrameBytes),
    ...(old ? section(oldCameraSize, widenCameras) : section(VmdData.CameraKeyFrameBytes)),
  ];
  const endingIn = async (tail: Uint8Array) =>
    VmdData.CheckedCreate(await new Blob([...front, tail] as BlobPart[]).arrayBuffer(), silent);
  const data = (await endingIn(file.subarray(offset))) ?? (await endingIn(count(0)));
  return data as VmdData;
}
