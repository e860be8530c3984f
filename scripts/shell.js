import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(program: string) => string | undefined} */
export function findProgram(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/**
 * Runs a program from the project's root, and ends this process if it fails.
 * Its output goes to standard error, because `npm pack` keeps standard output for the package's name.
 * @type {(program: string, args?: string[], env?: NodeJS.ProcessEnv) => void}
 */
export function run(program, args = [], env = {}) {
  const PATH = [join(root, "node_modules/.bin"), env.PATH, process.env.PATH].filter(Boolean).join(delimiter);
  const stdout = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;
  const options = { cwd: root, env: { ...process.env, ...env, PATH } };
  const { status, error } = spawnSync(program, args, { ...options, stdio: ["inherit", stdout, "inherit"] });
  if (status !== 0) {
    fail(`${program} failed${error ? `: ${error.message}` : "."}`);
  }
}
