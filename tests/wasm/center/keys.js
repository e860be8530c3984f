import { fromCp932 } from "../../support/cp932.js";

/** The bone records of a motion, in file order. */
export function boneKeys(motion) {
  const bytes = Buffer.from(motion);
  return Array.from({ length: bytes.readUInt32LE(50) }, (_, index) => {
    const record = bytes.subarray(54 + 111 * index, 54 + 111 * (index + 1));
    const floats = (at, length) => Array.from({ length }, (_, place) => record.readFloatLE(at + 4 * place));
    const name = fromCp932(record.subarray(0, 15)).split("\0")[0];
    return { name, frame: record.readUInt32LE(15), position: floats(19, 3), rotation: floats(31, 4), record };
  });
}

export const boneNames = (motion) => [...new Set(boneKeys(motion).map(({ name }) => name))];
