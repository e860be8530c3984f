// The entry of every npm script. It imports only Node's own modules, so it runs in a fresh clone.
import { installPackages } from "./setup.js";
import { fail } from "./shell.js";
import { tasks } from "./tasks.js";

const [name = "", ...args] = process.argv.slice(2);
const task = new Map(Object.entries(tasks)).get(name) ?? fail(`Tasks: ${Object.keys(tasks).join(", ")}`);
installPackages();
task(args);
