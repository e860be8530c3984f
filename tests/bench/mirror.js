import { writeFileSync } from "node:fs";
import { join } from "node:path";
import mmdParser from "mmd-parser";
import "../support/extensionless.js";
import { writeDance } from "../support/motion.js";
import { printTable, runCli, time } from "./measure.js";

const { VmdObject } = await import("babylon-mmd/esm/Loader/Parser/vmdObject.js");

function readWithBabylon(bytes) {
  const keys = VmdObject.ParseFromBuffer(bytes.buffer).boneKeyFrames;
  for (let key = 0; key < keys.length; key++) {
    keys.get(key);
  }
}

export default async function ({ sugatami, folder }) {
  const rows = [];
  for (const megabytes of [0.1, 4, 100]) {
    const dance = writeDance(megabytes * 1e6).slice();
    const copy = await time(() => dance.slice(), { leastRuns: 15 });
    const mirror = await time(() => sugatami.mirror(dance), { leastRuns: 15 });
    writeFileSync(join(folder, "dance.vmd"), dance);
    const cli = runCli(["mirror", join(folder, "dance.vmd"), "-o", join(folder, "out.vmd")]);
    rows.push({
      MB: megabytes,
      "mirror, ms": mirror,
      "slice(), ms": copy,
      "speed / slice()": copy / mirror,
      "babylon-mmd, ms": await time(() => readWithBabylon(dance), { leastRuns: 1 }),
      "mmd-parser, ms": await time(() => new mmdParser.Parser().parseVmd(dance.buffer), { leastRuns: 1 }),
      "CLI, ms": cli.ms,
      "CLI peak, MB": cli.peakMb,
    });
  }
  printTable("Mirror, beside copying and beside readers that only read", rows);
}
