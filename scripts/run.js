// The entry of every npm script. It imports only Node's own modules, so it runs in a fresh clone.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installPackages } from "./setup.js";
import { fail, root } from "./shell.js";
import { tasks } from "./tasks.js";

const [name = "", ...args] = process.argv.slice(2);
const task = new Map(Object.entries(tasks)).get(name) ?? fail(`Tasks: ${Object.keys(tasks).join(", ")}`);
// `npx sugatami` in a clone links the package, and npm prepares whatever it links.
const onlyLinking = process.env.npm_command === "exec" && existsSync(join(root, "lib/cli/main.js"));
if (name !== "prepare" || !onlyLinking) {
  installPackages();
  await task(args);
}
