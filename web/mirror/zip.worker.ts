import { expose } from "comlink";
import { writeZip } from "sugatami";
import { type Bundle, filesIn } from "../engine/bundle.ts";

/** The zip goes no further than the user's disk, so it is compressed only where memory would not hold it otherwise. */
const mostStoredBytes = 256 * 2 ** 20;

function zip(bundles: Bundle[], name: string): File {
  const store = bundles.reduce((sum, { blob }) => sum + blob.size, 0) <= mostStoredBytes;
  return new File([writeZip(filesIn(bundles), { store })], name, { type: "application/zip" });
}

export type Zip = typeof zip;
expose(zip);
