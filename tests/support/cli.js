import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../../lib/cli/main.js", import.meta.url));

/** A folder that holds `files` until the test ends, and a way to run the CLI in it. */
export function workspace(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sugatami-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), bytes);
  }
  const spawn = (program, args) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  return {
    path,
    run: (...args) => spawn(process.execPath, [cli, ...args]),
    /** The cap is on all the memory that the process may write to, wasm's included. */
    runCapped: (megabytes, ...args) =>
      spawn("sh", ["-c", `ulimit -d ${megabytes * 1024} && exec "$@"`, "sh", process.execPath, cli, ...args]),
  };
}
