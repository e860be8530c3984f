// npm run bench -- [SUITE...] [--film PATH]
// A suite is a file here whose default export takes { sugatami, folder, film }; `folder` is its own, for scratch files.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load } from "sugatami";

const { values, positionals } = parseArgs({ options: { film: { type: "string" } }, allowPositionals: true });
const everySuite = [
  "mirror",
  "model",
  "center",
  "zip",
  "limits",
  "page",
  "features",
  ...(values.film ? ["video"] : []),
];
const suites = positionals.length > 0 ? positionals : everySuite;

async function runHere(name) {
  const { default: suite } = await import(`./${name}.js`);
  const folder = mkdtempSync(join(tmpdir(), "sugatami-bench-"));
  console.log(`\n## ${name}: ${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  try {
    await suite({ sugatami: await load(), folder, film: values.film });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (suites.length === 1) {
  await runHere(suites[0]);
} else {
  // Each has a process of its own, so that none inherits the heap of another.
  const film = values.film ? ["--film", values.film] : [];
  for (const name of suites) {
    execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name, ...film], { stdio: "inherit" });
  }
}
