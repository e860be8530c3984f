import { mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { cmakeBuild } from "./cmake.js";
import { root, run } from "./shell.js";

const secondsEach = 300;

/**
 * Runs each target in tests/fuzz, or those named. What a run learns stays in build/corpus for the next.
 * @type {(names: string[]) => void}
 */
export function fuzz(names) {
  const corpus = join(root, "build/corpus");
  run(join(cmakeBuild("native"), "core_tests"), ["[fuzz-seeds]"], { SUGATAMI_CORPUS: corpus });
  const sources = readdirSync(join(root, "tests/fuzz")).filter((name) => name.endsWith(".cpp"));
  for (const target of names.length > 0 ? names : sources.map((name) => basename(name, ".cpp"))) {
    const program = join(cmakeBuild("fuzz", [`fuzz_${target}`]), `fuzz_${target}`);
    const folder = join(corpus, target);
    mkdirSync(folder, { recursive: true });
    run(program, [folder, `-max_total_time=${secondsEach}`, "-timeout=10", `-artifact_prefix=${folder}-`]);
  }
}
