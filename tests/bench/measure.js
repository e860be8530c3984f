import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cli } from "../support/cli.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of `work` in milliseconds, over about a second of runs after one to warm up. */
export async function time(work, { leastRuns = 3, mostRuns = 201 } = {}) {
  await work();
  const times = [];
  for (let spent = 0; times.length < leastRuns || (spent < 1000 && times.length < mostRuns); spent += times.at(-1)) {
    if (times.length === 0 || times.at(-1) > 10) {
      globalThis.gc();
    }
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Runs the CLI once, and gives its time in milliseconds and its peak resident memory in megabytes. */
export function runCli(args, expectedStatus = 0) {
  // Not resourceUsage().maxRSS, which a child inherits from this much larger process.
  const reportPeak = `data:text/javascript,import { readFileSync } from "node:fs";
    process.on("exit", () => console.log(readFileSync("/proc/self/status", "utf8").match(/VmHWM:.(.*) kB/)[1]))`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", reportPeak, cli, ...args], {
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  assert.equal(status, expectedStatus, String(stderr));
  return { ms, peakMb: Number(String(stdout).trim().split("\n").at(-1)) / 1024 };
}

/** Prints rows of like objects as a Markdown table, with numbers to three figures. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const cell = (value) => (typeof value === "number" ? Number(value.toPrecision(3)) : (value ?? ""));
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const body = rows.map((row) => line(columns.map((column) => cell(row[column]))));
  console.log([`\n### ${title}\n`, line(columns), line(columns.map(() => "---")), ...body].join("\n"));
}
