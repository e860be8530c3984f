import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listZip, readZipEntry, writeZip } from "sugatami";
import { writeDance } from "../support/motion.js";
import { controlNetFile, openPoseFiles } from "../wasm/center/walker.js";
import { printTable, runCli, time } from "./measure.js";

async function besideParsing(sugatami, folder) {
  const rows = [];
  for (const frames of [900, 9000, 108_000]) {
    const file = controlNetFile(frames);
    const text = String(file);
    writeFileSync(join(folder, "walk.json"), file);
    const parse = await time(() => JSON.parse(text));
    const center = await time(() => sugatami.center(file), { leastRuns: frames > 9000 ? 1 : 3 });
    const cli = runCli("center", join(folder, "walk.json"), "-o", join(folder, "out.vmd"));
    rows.push({
      frames,
      "center, ms": center,
      "JSON.parse, ms": parse,
      "time / JSON.parse": center / parse,
      "CLI, ms": cli.ms,
      "CLI peak, MB": cli.peakMb,
    });
  }
  printTable("Centre track, from bytes to VMD", rows);
}

/** The triangle method costs next to nothing, so its rows show reading, thinning and merging. */
async function byFeature(sugatami) {
  const rows = new Map();
  for (const frames of [900, 9000]) {
    const file = controlNetFile(frames);
    const files = openPoseFiles(frames);
    const zip = writeZip(files);
    const into = writeDance(frames * 444, ["センター", "左腕", "右腕", "上半身"]);
    const method = "triangle";
    const jobs = {
      "triangle, a key on every frame": () => sugatami.center(file, { method, tolerance: 0 }),
      "triangle, thinned": () => sugatami.center(file, { method }),
      "triangle, into a dance": () => sugatami.center(file, { method, into }),
      "triangle, from a file a frame": () => sugatami.center(files, { method }),
      "triangle, from a zip of them": () => sugatami.center(zip, { method }),
      "zip in": () => listZip(zip).map((entry) => readZipEntry(zip, entry)),
      "zip out": () => writeZip(files),
    };
    for (const [job, work] of Object.entries(jobs)) {
      rows.set(job, { job, ...rows.get(job), [`${frames} frames, ms`]: await time(work) });
    }
  }
  printTable("Centre track, by feature", [...rows.values()]);
}

export default async function ({ sugatami, folder }) {
  await besideParsing(sugatami, folder);
  await byFeature(sugatami);
}
