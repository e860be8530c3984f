// Packs what has been built, installs it in an empty folder, and uses it as another project would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { load } from "sugatami";
import { root } from "../../scripts/shell.js";
import { workspace } from "../support/cli.js";
import { writeDance } from "../support/motion.js";
import { controlNetFile } from "../wasm/center/walker.js";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";

const sugatami = await load();
const dance = writeDance(1e4);
const walk = controlNetFile(60);

const consumer = `
import { load, type MirrorReport } from "sugatami";
const read = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const sugatami = await load();
const report: MirrorReport = sugatami.mirror(await read("dance.vmd")).report;
// @ts-expect-error: the types are real, so a misspelt option is caught
void (() => sugatami.mirror(new Uint8Array(), { scenery: true }));
const clip = sugatami.readKeypoints(await read("walk.json"));
document.body.textContent = [report.renamedRecords, sugatami.trace(clip, { keys: "few" }).track.frameCount].join();
`;

test("the packed package", async (t) => {
  const { path } = workspace(t, {
    "package.json": '{ "type": "module" }',
    "index.html": '<script type="module" src="main.ts"></script>',
    "main.ts": consumer,
    "public/dance.vmd": dance,
    "public/walk.json": walk,
  });
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
  );
  const run = (program, ...args) => execFileSync(program, args, { cwd: path(""), env, encoding: "utf8" });
  const tool = (name) => join(root, "node_modules/.bin", name);
  run("npm", "install", "--prefer-offline", `./${run("npm", "pack", "--silent", root).trim()}`);

  await t.test("holds the site with its licences, and no build scripts", () => {
    const holds = (name) => existsSync(path(`node_modules/sugatami/${name}`));
    assert.deepEqual(["dist/index.html", "dist/licenses.txt", "scripts"].map(holds), [true, true, false]);
  });

  await t.test("mirrors and traces from the command line", () => {
    run("npx", "sugatami", "mirror", "public/dance.vmd", "-o", "mirror.vmd");
    run("npx", "sugatami", "center", "public/walk.json", "-o", "center.vmd");
    run("npx", "sugatami", "trace", "public/walk.json", "-o", "trace.vmd");
    assert.deepEqual(readFileSync(path("trace.vmd")), Buffer.from(sugatami.trace(walk).bytes));
    assert.deepEqual(readFileSync(path("mirror.vmd")), Buffer.from(sugatami.mirror(dance).bytes));
    assert.deepEqual(readFileSync(path("center.vmd")), Buffer.from(sugatami.center(walk).bytes));
  });

  await t.test("type-checks in another project", () => {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", module: "nodenext", types: [] };
    writeFileSync(path("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
    assert.equal(run(tool("tsc")), "");
  });

  await t.test("runs in a browser from another project's Vite build", async () => {
    run(tool("vite"), "build", "--base=./");
    const [site, browser] = [await serveSite(path("dist")), await chromium.launch(launchOptions)];
    try {
      const page = await browser.newPage();
      await page.goto(site.url);
      await page.getByText(`${sugatami.mirror(dance).report.renamedRecords},60`, { exact: true }).waitFor();
    } finally {
      await browser.close();
      site.stop();
    }
  });
});
