import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { humanoid } from "../wasm/center/humanoid.js";
import { controlNetFile } from "../wasm/center/walker.js";
import { keypointFormats } from "./inputs.js";
import { printTable, runCli, time } from "./measure.js";

async function besideParsing(sugatami, folder) {
  const rows = [];
  for (const frames of [900, 9000, 108_000]) {
    const file = controlNetFile(frames);
    const text = String(file);
    writeFileSync(join(folder, "walk.json"), file);
    const parse = await time(() => JSON.parse(text));
    const center = await time(() => sugatami.center(file), { leastRuns: frames > 9000 ? 1 : 3 });
    const cli = runCli(["center", join(folder, "walk.json"), "-o", join(folder, "out.vmd"), "--force"]);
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

async function tracing(sugatami, folder) {
  const rows = [];
  for (const frames of [900, 9000]) {
    const [{ bytes: file }] = keypointFormats["Saved keypoints"](frames);
    const text = String(file);
    writeFileSync(join(folder, "saved.json"), file);
    const parse = await time(() => JSON.parse(text));
    const trace = await time(() => sugatami.trace(file));
    const [clip, model] = [sugatami.readKeypoints(file), sugatami.readModel(humanoid())];
    const cli = runCli(["trace", join(folder, "saved.json"), "-o", join(folder, "out.vmd"), "--force"]);
    rows.push({
      frames,
      "trace, ms": trace,
      "JSON.parse, ms": parse,
      "time / JSON.parse": trace / parse,
      "time / that of 900": trace / (rows[0]?.["trace, ms"] ?? trace),
      "another model, ms": await time(() => sugatami.trace(clip, { model })),
      "CLI peak, MB": cli.peakMb,
    });
  }
  printTable("Whole body, from saved keypoints to VMD", rows);
}

async function byFormat(sugatami) {
  const rows = [];
  for (const [format, write] of Object.entries(keypointFormats)) {
    const files = write(9000);
    if (files[0].name.endsWith(".json")) {
      const parse = await time(() => files.map(({ bytes }) => JSON.parse(String(bytes))));
      const read = await time(() => sugatami.readKeypoints(files));
      rows.push({ format, "read, ms": read, "decode + JSON.parse, ms": parse, ratio: read / parse });
    }
  }
  printTable("Reading 9,000 frames of keypoints from bytes", rows);
}

export default async function ({ sugatami, folder }) {
  await tracing(sugatami, folder);
  await besideParsing(sugatami, folder);
  await byFormat(sugatami);
}
