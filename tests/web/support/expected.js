// What the library gives, which the page must match byte for byte.
import { load } from "sugatami";
import { dance } from "../../../web/samples/dance.ts";

const sugatami = await load();

export const mirrored = (file, options) => Buffer.from(sugatami.mirror(file, options).bytes);

/** `files` is `{ name: text }`. */
const tracer = (method) => (files, options) => {
  const named = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const { bytes, ...rest } = sugatami[method](named, options);
  return { bytes: Buffer.from(bytes), ...rest };
};

export const centered = tracer("center");
export const traced = tracer("trace");

export const sampleDance = () => sugatami.writeMotion(dance());
