import "../support/extensionless.js";
import { writeModel } from "./inputs.js";
import { printTable, time } from "./measure.js";

const { PmxReader } = await import("babylon-mmd/esm/Loader/Parser/pmxReader.js");

export default async function ({ sugatami }) {
  const rows = [];
  for (const vertices of [20_000, 200_000, 2_000_000]) {
    const model = writeModel(vertices);
    const { bones, morphs } = sugatami.readModel(model).symmetry;
    const paired = [...bones, ...morphs].filter(({ name, twin }) => twin && String(twin) !== String(name));
    rows.push({
      vertices,
      bones: bones.length,
      "paired, %": (100 * paired.length) / (bones.length + morphs.length),
      "read and pair, ms": await time(() => sugatami.readModel(model)),
      "babylon-mmd, read, ms": await time(() => PmxReader.ParseAsync(model.buffer), { leastRuns: 1 }),
    });
  }
  printTable("Pairing a model, beside a reader that only reads", rows);
}
