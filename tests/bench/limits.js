import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDance } from "../support/motion.js";
import { oversized, wordsFor } from "../support/oversized.js";
import { printTable, runCli } from "./measure.js";

export default function ({ folder }) {
  const [input, motion, out] = ["input", "dance.vmd", "out.vmd"].map((name) => join(folder, name));
  writeFileSync(motion, writeDance(1e4));
  const rows = oversized.map((refused) => {
    refused.write(input);
    const { ms, peakMb } = runCli([...wordsFor(refused, input, motion), "-o", out], 1);
    return { input: refused.what, "CLI, ms": ms, "CLI peak, MB": peakMb };
  });
  printTable("Refusing input past a limit", rows);
}
