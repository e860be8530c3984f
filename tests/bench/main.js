// npm run bench -- [SUITE...] [--film PATH]
// A suite is a file here whose default export takes { sugatami, folder, film }; `folder` is its own, for scratch files.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load } from "sugatami";

const { values, positionals } = parseArgs({ options: { film: { type: "string" } }, allowPositionals: true });
const everyFile = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".js") && name !== "main.js");
const files = positionals.length > 0 ? positionals.map((name) => `${name}.js`) : everyFile;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const file of files) {
  const { default: suite } = await import(`./${file}`);
  const folder = mkdtempSync(join(tmpdir(), "sugatami-bench-"));
  try {
    await suite?.({ sugatami: await load(), folder, film: values.film });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
