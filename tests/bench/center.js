import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { controlNetFile } from "../wasm/center/walker.js";
import { keypointFormats } from "./inputs.js";
import { median, printTable, runCli, time } from "./measure.js";

async function besideParsing(sugatami, folder) {
  const rows = [];
  for (const frames of [900, 9000, 108_000]) {
    const file = controlNetFile(frames);
    const text = String(file);
    writeFileSync(join(folder, "walk.json"), file);
    const parse = await time(() => JSON.parse(text));
    const center = await time(() => sugatami.center(file), { leastRuns: frames > 9000 ? 1 : 3 });
    const cli = runCli(["center", join(folder, "walk.json"), "-o", join(folder, "out.vmd")]);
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

/** Reading ends where solving starts; the triangle method only keeps the rest of the call short. */
async function byFormat(sugatami) {
  const rows = [];
  for (const [format, write] of Object.entries(keypointFormats)) {
    const files = write(9000);
    if (files[0].name.endsWith(".json")) {
      const parse = await time(() => files.map(({ bytes }) => JSON.parse(String(bytes))));
      const readings = [];
      await time(() => {
        const start = performance.now();
        const onProgress = ({ stage }) => stage === "solving" && readings.push(performance.now() - start);
        sugatami.center(files, { method: "triangle", onProgress });
      });
      const read = median(readings);
      rows.push({ format, "read, ms": read, "decode + JSON.parse, ms": parse, ratio: read / parse });
    }
  }
  printTable("Reading 9,000 frames of keypoints from bytes", rows);
}

export default async function ({ sugatami, folder }) {
  await besideParsing(sugatami, folder);
  await byFormat(sugatami);
}
