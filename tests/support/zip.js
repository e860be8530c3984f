// Writes zips for tests, sound or not. It shares no code with the product.
import { deflateRawSync, gzipSync } from "node:zlib";

export const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const u64 = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
export const crcOf = (data) => gzipSync(data).subarray(-8).readUInt32LE();

/** A zip with just the fields that are asked for, true or not. With `wide`, it is a Zip64. */
export function handmadeZip(entries, wide = false) {
  const [locals, records] = [[], []];
  let offset = 0;
  for (const { name, data, flags = 0, method = 8, size = data.length, crc = crcOf(data), extra } of entries) {
    const packed = method === 8 ? deflateRawSync(data) : data;
    const label = Buffer.from(name);
    const extras = wide ? Buffer.concat([u16(1, 24), u64(size, packed.length, offset)]) : (extra ?? u16());
    const narrow = (value) => u32(wide ? 0xffffffff : value);
    const shared = [u16(20, flags, method, 0, 0), u32(crc), narrow(packed.length), narrow(size), u16(label.length)];
    const rest = [u16(extras.length, 0, 0, 0, 0, 0), narrow(offset), label, extras];
    records.push(Buffer.concat([u32(0x02014b50), u16(20), ...shared, ...rest]));
    locals.push(Buffer.concat([u32(0x04034b50), ...shared, u16(0), label, packed]));
    offset += locals.at(-1).length;
  }
  const directory = Buffer.concat(records);
  const count = entries.length;
  const end64 = [u32(0x06064b50), u64(44), u16(45, 45), u32(0, 0), u64(count, count, directory.length, offset)];
  const locator = [u32(0x07064b50, 0), u64(offset + directory.length), u32(1)];
  const end = [u32(0x06054b50), u16(0, 0, count, count), u32(directory.length, wide ? 0xffffffff : offset), u16(2, 0)];
  return Buffer.concat([...locals, directory, ...(wide ? [...end64, ...locator] : []), ...end]);
}
