// node .ci/scores.js FOLDER: runs the scorers in FOLDER. Each goal must be met, or else the figure in reached.json.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { cli } from "../tests/support/cli.js";

const [real] = process.argv.slice(2);
const reached = JSON.parse(readFileSync(join(import.meta.dirname, "reached.json"), "utf8"));
const command = `node ${cli}`;

/** A scorer's table, whose last line sums it up. It exits with 1 while a goal is unmet, so that says nothing here. */
function linesOf(program, ...args) {
  const { stdout } = spawnSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  console.log(stdout);
  return stdout.trimEnd().split("\n");
}

/** The goals that are not met, each with its figure. */
function centerShortfalls() {
  const lines = linesOf("python3", join(real, "center/score.py"), command);
  const suites = /^cm\/goal: (.*)/.exec(lines.at(-1))[1].split("; ");
  return suites.flatMap((suite) => {
    const [, label, goal, others] = /^(.*) [\d.]+\/([\d.]+)(.*)$/.exec(suite);
    const figure = Number.parseFloat(lines.find((line) => line.startsWith(`${label}  `)).slice(label.length));
    return [...(figure <= Number(goal) ? [] : [[label, figure]]), ...(others ? [[label + others]] : [])];
  });
}

function traceShortfalls(...flags) {
  const lines = linesOf("node", join(real, "trace/score.mjs"), command, ...flags);
  const [, short] = /^dance .* cm(?:; short: (.*))?$/.exec(lines.at(-1));
  const columns = lines.find((line) => /^\s+pose/.test(line)).match(/\S+/g);
  return (short?.split(", ") ?? []).map((goal) => {
    const [suite, column] = goal.split(" ");
    const cells = lines.find((line) => line.startsWith(`${suite} (`))?.match(/\S+/g);
    return [goal, Number(cells?.[2 + columns.indexOf(column)])];
  });
}

function detectAll() {
  const [folder, cases] = [join(root, "build/detected"), join(real, "trace/cases")];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const each = readdirSync(cases).map((name) => join(cases, name));
  execFileSync("node", [join(real, "trace/detect.mjs"), folder, ...each], { stdio: "inherit" });
  return folder;
}

const shortfalls = {
  center: centerShortfalls(),
  trace: traceShortfalls(),
  "trace, no model": traceShortfalls("--no-model"),
  "trace, detected": traceShortfalls("--detected", detectAll()),
};
for (const [scorer, goals] of Object.entries(shortfalls)) {
  for (const [goal, figure] of goals) {
    const most = reached[scorer][goal];
    const holds = figure <= most;
    console.log(`${holds ? "Short of its goal" : "FAILED"}: ${scorer}: ${goal} is ${figure}, and may be ${most}`);
    process.exitCode ||= holds ? 0 : 1;
  }
}
