import { writeFileSync } from "node:fs";
import { join } from "node:path";
import mmdParser from "mmd-parser";
import "../support/extensionless.js";
import { standardBones, writeDance, writeMotion, writePose } from "../support/motion.js";
import { printTable, runCli, time, times } from "./measure.js";

const { VmdObject } = await import("babylon-mmd/esm/Loader/Parser/vmdObject.js");

function readWithBabylon(bytes) {
  const keys = VmdObject.ParseFromBuffer(bytes.buffer).boneKeyFrames;
  for (let key = 0; key < keys.length; key++) {
    keys.get(key);
  }
}

async function besideOthers(sugatami, folder) {
  const rows = [];
  for (const megabytes of [0.1, 4, 100]) {
    const dance = writeDance(megabytes * 1e6).slice();
    const copy = await time(() => dance.slice(), { leastRuns: 15 });
    const mirror = await time(() => sugatami.mirror(dance), { leastRuns: 15 });
    writeFileSync(join(folder, "dance.vmd"), dance);
    const cli = runCli("mirror", join(folder, "dance.vmd"), "-o", join(folder, "out.vmd"));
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

const doubtfulNames = times(60, (index) => `Part${index >> 1}${"LR"[index % 2]}`);

const jobs = [
  ["doubtful names, 4 MB", (scale) => writeDance(4e6 * scale, doubtfulNames), []],
  ["--scene, 10,000 keys", (scale) => writeMotion({ cameras: times(1e4 * scale, (frame) => ({ frame })) }), ["scene"]],
  [
    "--morphs, 20,000 keys",
    (scale) =>
      writeMotion({ morphs: times(2e4 * scale, (frame) => ({ name: ["あ", "ウィンク", "左眉"][frame % 3], frame })) }),
    ["morphs"],
  ],
  [
    "VPD, 300 bones",
    (scale) =>
      writePose(times(300 * scale, (bone) => ({ name: standardBones[bone % 59] + bone, position: [1, 2, 3] }))),
    [],
  ],
];

async function eachOption(sugatami, folder) {
  const rows = [];
  for (const [job, make, flags] of jobs) {
    const row = { job };
    for (const scale of [1, 10]) {
      const file = make(scale);
      const options = Object.fromEntries(flags.map((flag) => [flag, true]));
      writeFileSync(join(folder, "in"), file);
      row[`library ×${scale}, ms`] = await time(() => sugatami.mirror(file, options));
      row[`CLI ×${scale}, ms`] = runCli(
        "mirror",
        join(folder, "in"),
        "-o",
        join(folder, "out"),
        ...flags.map((flag) => `--${flag}`),
      ).ms;
    }
    rows.push(row);
  }
  const row = { job: "batch, 500 × 40 kB" };
  const dance = writeDance(4e4);
  for (const scale of [1, 10]) {
    const paths = times(500 * scale, (index) => join(folder, `${index}.vmd`));
    for (const path of paths) {
      writeFileSync(path, dance);
    }
    row[`library ×${scale}, ms`] = await time(() => paths.map(() => sugatami.mirror(dance)));
    row[`CLI ×${scale}, ms`] = runCli("mirror", ...paths, "-o", join(folder, `batch${scale}`)).ms;
  }
  printTable("Mirror options, on a usual input and one ten times larger", [...rows, row]);
}

export default async function ({ sugatami, folder }) {
  await besideOthers(sugatami, folder);
  await eachOption(sugatami, folder);
}
