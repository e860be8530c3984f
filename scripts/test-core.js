import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cmakeBuild } from "./cmake.js";
import { toolchain } from "./setup.js";
import { fail, root, run } from "./shell.js";

const leastCoverage = 95;

/**
 * Runs the Catch2 tests that match the filters. With none it runs them all, and checks how much of core/ they reach.
 * @type {(filters: string[]) => void}
 */
export function testCore(filters) {
  const folder = cmakeBuild("native");
  const program = join(folder, "core_tests");
  const [raw, merged] = [`${program}.profraw`, `${program}.profdata`];
  run(program, filters);
  if (filters.length > 0) {
    return;
  }
  const tools = join(toolchain().prefix, "bin");
  run(join(tools, "llvm-profdata"), ["merge", raw, "-o", merged]);
  const args = ["export", "-summary-only", program, `-instr-profile=${merged}`, join(root, "core")];
  const { percent } = JSON.parse(execFileSync(join(tools, "llvm-cov"), args, { encoding: "utf8" })).data[0].totals
    .lines;
  console.log(`The tests reach ${percent.toFixed(1)}% of the lines in core/.`);
  if (!(percent >= leastCoverage)) {
    fail(`That is less than ${leastCoverage}%.`);
  }
}
