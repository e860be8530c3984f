// Installs whatever is missing: the npm packages in the clone, the C++ toolchain in a per-user cache.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, findProgram, root, run } from "./shell.js";

/** @type {(path: string) => string} */
const fingerprint = (path) => createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 12);

export function installPackages() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail("Sugatami needs Node 20.19 or later: get it from https://nodejs.org/");
  }
  const stamp = join(root, "node_modules", `.installed-${fingerprint(join(root, "package-lock.json"))}`);
  const npmHasJustInstalled = ["install", "ci"].includes(process.env.npm_command ?? "");
  if (!existsSync(stamp) && !(npmHasJustInstalled && existsSync(join(root, "node_modules/vite")))) {
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false"]);
  }
  writeFileSync(stamp, "");
}

/**
 * The prefix is named after its spec, so that clones share it and a changed spec gets a new one.
 * @type {(name: string) => string}
 */
export function condaPrefix(name) {
  const spec = join(root, "scripts/toolchain", `${name}.txt`);
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, "sugatami", `${name}-${fingerprint(spec)}`);
  const stamp = join(prefix, ".installed");
  if (!existsSync(stamp)) {
    const conda =
      ["micromamba", "mamba", "conda"].map(findProgram).find(Boolean) ??
      fail("Sugatami needs micromamba to install its compiler: get it from https://mamba.readthedocs.io/");
    console.error(`Installing ${name} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run(conda, ["create", "-qy", "--override-channels", "-c", "conda-forge", "-p", prefix, "--file", spec]);
    writeFileSync(stamp, "");
  }
  return prefix;
}

/** @type {() => { prefix: string, env: NodeJS.ProcessEnv }} */
export function toolchain() {
  const prefix = condaPrefix("compilers");
  const env = {
    PATH: join(prefix, "bin"),
    EM_BINARYEN_ROOT: condaPrefix("binaryen"),
    EMCC_CFLAGS: "-Wno-version-check", // Emscripten warns that binaryen is not the version it was released with
  };
  return { prefix, env };
}

/** Playwright's own build is the last resort, and it does nothing if that is there already. */
export function installChromium() {
  if (!process.env.CHROMIUM && !findProgram("chromium")) {
    run("playwright", ["install", "--no-shell", "chromium"]);
  }
}
