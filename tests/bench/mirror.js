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

async function timeEdits(sugatami, megabytes) {
  const dance = writeDance(megabytes * 1e6).slice();
  const { lastFrame } = sugatami.inspect(dance);
  const range = { from: Math.round(lastFrame / 3), to: Math.round(lastFrame / 2) };
  const whole = await time(() => sugatami.mirror(dance), { leastRuns: 15 });
  const passage = await time(() => sugatami.mirror(dance, range), { leastRuns: 15 });
  return {
    MB: megabytes,
    "whole, ms": whole,
    "passage, ms": passage,
    "passage / whole": passage / whole,
    "arms, ms": await time(() => sugatami.mirror(dance, { parts: ["arms"] })),
    "pair, ms": await time(() => sugatami.pair(dance, 30)),
    "frame as VPD, ms": await time(() => sugatami.poseAt(dance, range.from)),
  };
}

export default async function ({ sugatami, folder }) {
  const rows = [];
  for (const megabytes of [0.1, 4, 100]) {
    const dance = writeDance(megabytes * 1e6).slice();
    const copy = await time(() => dance.slice(), { leastRuns: 15 });
    const mirror = await time(() => sugatami.mirror(dance), { leastRuns: 15 });
    writeFileSync(join(folder, "dance.vmd"), dance);
    const cli = runCli(["mirror", join(folder, "dance.vmd"), "-o", join(folder, "out.vmd"), "--force"]);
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
  printTable("A passage, parts and a pair", [await timeEdits(sugatami, 4), await timeEdits(sugatami, 40)]);
}
