import { join } from "node:path";
import { cmakeBuild } from "./cmake.js";
import { condaPrefix, toolchain } from "./setup.js";
import { run } from "./shell.js";

/**
 * Runs clang-tidy on every source, or on those whose path matches a pattern.
 * @type {(patterns: string[]) => void}
 */
export function tidy(patterns) {
  const { prefix, env } = toolchain();
  const tools = join(condaPrefix("tidy"), "bin");
  /** @type {(args: string[]) => void} */
  const check = (args) =>
    run(
      join(tools, "run-clang-tidy"),
      ["-quiet", "-hide-progress", `-clang-tidy-binary=${join(tools, "clang-tidy")}`, ...args],
      env,
    );

  check(["-p", cmakeBuild("tidy", ["generated"]), ...patterns]);

  // The bindings compile only under Emscripten, whose driver adds these flags unseen, and takes SSE's away.
  if (patterns.length === 0 || patterns.some((pattern) => pattern.includes("bindings"))) {
    const sysroot = join(prefix, "lib/emscripten-4.0.9/cache/sysroot");
    const flags = [
      "--target=wasm32-unknown-emscripten",
      `--sysroot=${sysroot}`,
      `-isystem${sysroot}/include/c++/v1`,
      `-isystem${sysroot}/include/compat`,
    ];
    const extras = flags.map((flag) => `-extra-arg=${flag}`);
    check(["-p", cmakeBuild("wasm"), ...extras, "-removed-arg=-msse4.1", "wasm/bindings/"]);
  }
}
