import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cmakeBuild } from "./cmake.js";
import { fuzz } from "./fuzz.js";
import { condaPrefix, installChromium, toolchain } from "./setup.js";
import { root, run } from "./shell.js";
import { testCore } from "./test-core.js";
import { tidy } from "./tidy.js";
import { train } from "./train.js";

/** @type {(folders: string[], pattern: RegExp) => string[]} */
const filesIn = (folders, pattern) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );

const cppFiles = () => filesIn(["core", "wasm", "tests", "training"], /\.[ch]pp$/);

/**
 * Embind types a string field as anything it would accept for one, but only ever gives a string.
 * @type {(declarations: string) => void}
 */
const narrowStrings = (declarations) =>
  writeFileSync(declarations, readFileSync(declarations, "utf8").replace(/(?<=type EmbindString = ).*/, "string;"));

/** @type {(verb: string) => (films: string[]) => void} */
const accuracy = (verb) => (films) => run(join(cmakeBuild("tools", ["accuracy"]), "accuracy"), [verb, ...films]);

/** @type {(args: string[]) => void} */
const ruff = (args) =>
  run(join(condaPrefix("ruff"), "bin/ruff"), [...args, "--no-cache", "--line-length=120", "training"]);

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
    if (files.length === 0) {
      ruff(["format"]);
    }
    run("biome", ["check", "--write", "--no-errors-on-unmatched", ...files]);
  },
  lint() {
    run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], toolchain().env);
    run("biome", ["ci", "--colors=off", "--error-on-warnings"]);
    ruff(["format", "--check"]);
    ruff(["check", "--select=ANN,B,E,F,UP"]);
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
    installChromium();
    run("playwright", ["test", "-c", "tests/web", ...args]);
  },
  "test-package"() {
    run("node", ["--test", "tests/package/package.test.js"]);
  },
  test() {
    installChromium();
    tasks.build();
    tasks.lint();
    testCore([]);
    tasks["test-wasm"]();
    tasks["test-web"]();
    tasks["test-package"]();
    tidy([]);
  },
  fuzz,
  screenshots: async () => (await import("./screenshots.js")).screenshots(),
  train,
  accuracy: accuracy("score"),
  search: accuracy("search"),
  /** @param {string[]} args */
  bench(args) {
    tasks.build();
    run("node", ["--expose-gc", "tests/bench/main.js", ...args]);
  },
};
