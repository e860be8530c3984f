/** Byte offsets in a DDS header. The masks are of red, green, blue and alpha. */
const at = { height: 12, width: 16, flags: 80, bitsPerPixel: 88, masks: 92, pixels: 128 };
const flags = { alpha: 0x1, rgb: 0x40 };
const tgaHeaderSize = 18;

/**
 * An uncompressed DDS as a TGA; any other file as it is. Babylon takes such a DDS's alpha from its blue, and reads
 * 16-bit pixels as 32.
 */
export function withoutPlainDds(file: ArrayBuffer): ArrayBuffer {
  const header = new DataView(file);
  const field = (offset: number): number => header.getUint32(offset, true);
  if (file.byteLength < at.pixels || new TextDecoder().decode(file.slice(0, 4)) !== "DDS ") {
    return file;
  }
  const [width, height, pixelSize] = [field(at.width), field(at.height), field(at.bitsPerPixel) / 8];
  const isPlain = field(at.flags) & flags.rgb && [2, 3, 4].includes(pixelSize);
  if (!isPlain || at.pixels + width * height * pixelSize > file.byteLength) {
    return file;
  }
  const tga = new Uint8Array(tgaHeaderSize + 4 * width * height).fill(255);
  // True colour, 32 bits, 8 of them alpha, from the top left.
  tga.set([0, 0, 2, ...Array(9).fill(0), width, width >> 8, height, height >> 8, 32, 0x28]);
  const pixels = new Uint8Array(file, at.pixels);
  const channels = field(at.flags) & flags.alpha ? [2, 1, 0, 3] : [2, 1, 0];
  for (const [place, channel] of channels.entries()) {
    const mask = field(at.masks + 4 * channel);
    for (let pixel = 0; pixel < width * height; pixel++) {
      let bits = 0;
      for (let byte = 0; byte < pixelSize; byte++) {
        bits |= (pixels[pixel * pixelSize + byte] as number) << (8 * byte);
      }
      tga[tgaHeaderSize + 4 * pixel + place] = (255 * ((bits & mask) >>> 0)) / mask;
    }
  }
  return tga.buffer;
}
