// fflate neither checks an entry's CRC nor exports its own routine, and Node 20.19 and browsers share none.
let table: Int32Array | undefined;

function remainderOf(byte: number): number {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  }
  return remainder;
}

export function crc32(bytes: Uint8Array): number {
  table ??= Int32Array.from({ length: 256 }, (_, byte) => remainderOf(byte));
  const remainders = table;
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc = (remainders[(crc ^ (bytes[i] as number)) & 0xff] as number) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
