import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolchain } from "./setup.js";
import { root, run } from "./shell.js";

const native = "-DCMAKE_CXX_COMPILER=clang++";
const configurations = {
  wasm: ["emcmake", "cmake"],
  native: ["cmake", native],
  tidy: ["cmake", native, "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"],
  fuzz: ["cmake", native, "-DSUGATAMI_FUZZ=ON"],
  tools: ["cmake", native, "-DSUGATAMI_TOOLS=ON"],
};

/**
 * Builds one configuration in build/, afresh if the toolchain has changed, and gives its folder.
 * @type {(name: keyof typeof configurations, targets?: string[]) => string}
 */
export function cmakeBuild(name, targets = ["all"]) {
  const { prefix, env } = toolchain();
  const folder = join(root, "build", name);
  const stamp = join(folder, "toolchain");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== prefix) {
    const [program = "", ...args] = configurations[name];
    rmSync(folder, { recursive: true, force: true });
    run(program, [...args, "-GNinja", "-B", folder, `-DSUGATAMI_PREFIX=${prefix}`, "--log-level=WARNING"], env);
    writeFileSync(stamp, prefix);
  }
  run("cmake", ["--build", folder, "--target", ...targets], env);
  return folder;
}
