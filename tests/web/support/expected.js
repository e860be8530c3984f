// What the library gives, which the page must match byte for byte.
import { load } from "sugatami";

const sugatami = await load();

export const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

export const mirrored = (file, options) => Buffer.from(sugatami.mirror(file, options).bytes);

/** `files` is `{ name: text }`. */
export function traced(files, options) {
  const named = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const { bytes, ...rest } = sugatami.center(named, options);
  return { bytes: Buffer.from(bytes), ...rest };
}
