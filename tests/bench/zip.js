import { listZip, readZipEntry, writeZip } from "sugatami";
import { writeDance } from "../support/motion.js";
import { times } from "../support/times.js";
import { printTable, time } from "./measure.js";

export default async function () {
  const bytes = writeDance(4e4);
  const rows = [];
  for (const count of [500, 5000]) {
    const files = times(count, (index) => ({ name: `${index}.vmd`, bytes }));
    const zip = writeZip(files);
    rows.push({
      "motions of 40 kB": count,
      "zip, ms": await time(() => writeZip(files), { leastRuns: 1 }),
      "unzip, ms": await time(() => listZip(zip).map((entry) => readZipEntry(zip, entry)), { leastRuns: 1 }),
    });
  }
  printTable("Zips, through the library", rows);
}
