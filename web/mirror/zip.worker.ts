import { expose } from "comlink";
import { writeZip } from "sugatami";
import { type Bundle, filesIn } from "../engine/bundle.ts";

const zip = (bundles: Bundle[], name: string): File =>
  new File([writeZip(filesIn(bundles))], name, { type: "application/zip" });

export type Zip = typeof zip;
expose(zip);
