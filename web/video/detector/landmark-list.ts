/**
 * Reads three fields of each landmark in a serialised LandmarkList, a Protocol Buffers message. A landmark is a tag, a
 * one-byte length and its fields; a field is a tag and a float: 1 x, 2 y, 3 z, 4 visibility, 5 presence.
 */
export function readLandmarks(message: Uint8Array, fields: readonly [number, number, number]): Float32Array {
  const view = new DataView(message.buffer, message.byteOffset, message.byteLength);
  const values: number[] = [];
  for (let at = 0; at < view.byteLength; ) {
    const end = at + 2 + view.getUint8(at + 1);
    const landmark: number[] = [];
    for (at += 2; at < end; at += 5) {
      landmark[view.getUint8(at) >> 3] = view.getFloat32(at + 1, true);
    }
    values.push(...fields.map((field) => landmark[field] ?? 0));
  }
  return Float32Array.from(values);
}
