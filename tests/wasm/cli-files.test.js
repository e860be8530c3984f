import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Writer } from "../../lib/cli/files.js";
import { workspace } from "../support/cli.js";
import { toCp932 } from "../support/cp932.js";
import { writeDance } from "../support/motion.js";
import { controlNetFile, openPoseFiles } from "./center/walker.js";

const dance = writeDance(2e4);

for (const command of [
  ["mirror", "a/m.vmd", "-o", "b"],
  ["center", "walk.json", "--method", "triangle", "-o", "b/m.vmd"],
]) {
  test(`${command[0]} replaces other work only with --force, and may repeat itself`, (t) => {
    const { run, path } = workspace(t, { "a/m.vmd": dance, "walk.json": controlNetFile(9), "b/m.vmd": "my work" });
    const { status, stderr } = run(...command);
    assert.equal(status, 1);
    assert.match(stderr, /m\.vmd already exists.*--force/);
    assert.equal(readFileSync(path("b/m.vmd"), "utf8"), "my work");

    assert.equal(run(...command, "--force").status, 0);
    assert.match(readFileSync(path("b/m.vmd"), "utf8"), /^Vocaloid/);
    assert.equal(run(...command).status, 0);
  });
}

test("results that belong together are written together or not at all", (t) => {
  const { path } = workspace(t, { "camera.vmd": "mine" });
  const write = (...names) => new Writer([], {}).writeAll(names.map((name) => ({ path: path(name), bytes: dance })));
  assert.throws(() => write("dance.vmd", "camera.vmd"), /already exists/);
  assert.throws(() => write("dance.vmd", "./dance.vmd"), /one file/);
  assert.ok(!existsSync(path("dance.vmd")));
});

test("wildcards that the shell left alone are expanded as Windows would", (t) => {
  const names = ["[1]/a.vmd", "[1]/B.VMD", "[1]/.hidden.vmd", "[1]/a.vmd.bak", "[2]/左.vmd", "1/c.vmd"];
  const { run, path } = workspace(t, Object.fromEntries(names.map((name) => [name, dance])));
  assert.equal(run("mirror", "[?]/*.vmd", "-o", "out").status, 0);
  assert.deepEqual(readdirSync(path("out")).sort(), ["B.VMD", "a.vmd", "左.vmd"]);
  assert.match(run("mirror", "gone/*.vpd", "-o", "out").stderr, /^gone\/\*\.vpd: .*no such file/);
});

test("names that are not UTF-8 are no obstacle in a keypoint folder", { skip: process.platform !== "linux" }, (t) => {
  const { run, path } = workspace(t, { "clip/.keep": "" });
  const write = (name, bytes) => writeFileSync(Buffer.concat([Buffer.from(path("clip/")), toCp932(name)]), bytes);
  write("説明.txt", "Thanks for downloading.");
  for (const { name, bytes } of openPoseFiles(9, "踊り")) {
    write(name, bytes);
  }
  const { status, stdout } = run("center", "clip", "--method", "triangle", "-o", "out.vmd");
  assert.equal(status, 0);
  assert.match(stdout, /skipped \(1\)/);
});
