import { writeFileSync } from "node:fs";
import { join } from "node:path";
import "../support/extensionless.js";
import { writeDance } from "../support/motion.js";
import { writePmx } from "../support/pmx.js";
import { printTable, runCli, time, times } from "./measure.js";

const { PmxReader } = await import("babylon-mmd/esm/Loader/Parser/pmxReader.js");

/** No name shows a side, so every bone and morph must be paired by its shape. Odd items mirror even ones. */
function writeModel(vertices) {
  const side = (index) => (index % 2 === 0 ? 1 : -1);
  const place = (index, count) => {
    const pair = index >> 1;
    return [side(index) * (2 + Math.sin(pair)), (40 * pair) / count, Math.cos(pair * 1.7)];
  };
  const [boneCount, morphCount, movesEach] = [vertices / 200, vertices / 1000, 1000];
  return writePmx({
    points: times(vertices, (index) => place(index, vertices)),
    bones: times(boneCount, (index) => ({
      name: `b${index}`,
      parent: `b${index - 8}`,
      position: place(index, boneCount),
    })),
    morphs: times(morphCount, (index) => ({
      name: `m${index}`,
      moves: times(movesEach, (move) => ({
        point: 2 * ((index >> 1) * movesEach + move) + (index % 2),
        offset: [side(index) * 0.1, 0.2, 0],
      })),
    })),
  });
}

export default async function ({ sugatami, folder }) {
  const [modelPath, dancePath] = [join(folder, "model.pmx"), join(folder, "dance.vmd")];
  const rows = [];
  for (const vertices of [20_000, 200_000, 2_000_000]) {
    const model = writeModel(vertices);
    const { bones, morphs } = sugatami.readModel(model).symmetry;
    const paired = [...bones, ...morphs].filter(({ name, twin }) => twin && String(twin) !== String(name));
    writeFileSync(modelPath, model);
    writeFileSync(dancePath, writeDance(4e6));
    rows.push({
      vertices,
      bones: bones.length,
      "paired, %": (100 * paired.length) / (bones.length + morphs.length),
      "read and pair, ms": await time(() => sugatami.readModel(model)),
      "babylon-mmd, read, ms": await time(() => PmxReader.ParseAsync(model.buffer), { leastRuns: 1 }),
      "CLI with a 4 MB dance, ms": runCli("mirror", dancePath, "--model", modelPath, "-o", join(folder, "out.vmd")).ms,
    });
  }
  printTable("Pairing a model, beside a reader that only reads", rows);
}
