import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cmakeBuild } from "./cmake.js";
import { fuzz } from "./fuzz.js";
import { requireChromium, toolchain } from "./setup.js";
import { root, run } from "./shell.js";
import { testCore } from "./test-core.js";
import { tidy } from "./tidy.js";

/** @type {(folders: string[], pattern: RegExp) => string[]} */
const filesIn = (folders, pattern) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );

const cppFiles = () => filesIn(["core", "wasm", "tests"], /\.[ch]pp$/);

/**
 * Embind types a string field as anything it would accept for one, but only ever gives a string.
 * @type {(declarations: string) => void}
 */
const narrowStrings = (declarations) =>
  writeFileSync(declarations, readFileSync(declarations, "utf8").replace(/(?<=type EmbindString = ).*/, "string;"));

/** Each task takes the words that follow its name: `npm run task test-core "[mirror]"`. */
export const tasks = {
  library() {
    cmakeBuild("wasm");
    for (const declarations of filesIn(["lib/core"], /\.d\.ts$/)) {
      narrowStrings(join(root, declarations));
    }
    run("tsc", ["-p", "wasm"]);
    chmodSync(join(root, "lib/cli/main.js"), 0o755);
  },
  site() {
    run("vite", ["build", "web", "--logLevel", "warn"]);
  },
  build() {
    tasks.library();
    tasks.site();
  },
  /** Run by npm when it packs the package, or installs it from git. */
  prepare() {
    tasks.build();
  },
  /** @param {string[]} args */
  start(args) {
    tasks.build();
    run("vite", ["preview", "web", ...args]);
  },
  /** @param {string[]} files */
  format(files) {
    const cpp = files.length > 0 ? files.filter((file) => /\.[ch]pp$/.test(file)) : cppFiles();
    if (cpp.length > 0) {
      run("clang-format", ["-i", ...cpp], toolchain().env);
    }
    run("biome", ["check", "--write", "--no-errors-on-unmatched", ...files]);
  },
  lint() {
    run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], toolchain().env);
    run("biome", ["ci", "--colors=off", "--error-on-warnings"]);
    run("tsc", ["-p", "scripts"]);
    run("tsc", ["-p", "web"]);
  },
  tidy,
  "test-core": testCore,
  "test-wasm"() {
    run("node", ["--test", ...filesIn(["tests/wasm"], /\.test\.js$/)]);
  },
  /** @param {string[]} args */
  "test-web"(args = []) {
    run("playwright", ["test", "-c", "tests/web", ...args]);
  },
  "test-package"() {
    run("node", ["--test", "tests/package/package.test.js"]);
  },
  test() {
    requireChromium();
    tasks.build();
    tasks.lint();
    testCore([]);
    tasks["test-wasm"]();
    tasks["test-web"]();
    tasks["test-package"]();
    tidy([]);
  },
  fuzz,
  /** @param {string[]} args */
  bench(args) {
    tasks.build();
    run("node", ["--expose-gc", "tests/bench/main.js", ...args]);
  },
};
