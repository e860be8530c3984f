import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { load } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeDance, writeMotion } from "../support/motion.js";

const sugatami = await load();
const dance = Buffer.from(writeDance(2e4));
const mirrored = Buffer.from(sugatami.mirror(dance).bytes);
const camera = writeMotion({ cameras: [{}] });

test("one file goes to OUT, with the library's bytes", (t) => {
  const { run, path } = workspace(t, { "踊り.vmd": dance });
  const { status, stdout } = run("mirror", "踊り.vmd", "-o", "out.vmd");
  assert.equal(status, 0);
  assert.match(stdout, /180 bone, 4 morph, 1 ik/);
  assert.deepEqual(readFileSync(path("out.vmd")), mirrored);
});

test("one file goes into OUT if that is a folder, or ends like one", (t) => {
  const { run, path } = workspace(t, { "a.vmd": dance, "old/keep": "" });
  for (const folder of ["old", "new/"]) {
    assert.equal(run("mirror", "a.vmd", "-o", folder).status, 0);
    assert.deepEqual(readFileSync(path(`${folder}/a.vmd`)), mirrored);
  }
});

test("bad files are named with their cure, and do not stop the others", (t) => {
  const { run, path } = workspace(t, {
    "cut.vmd": dance.subarray(0, 99),
    "camera.vmd": camera,
    "a.vmd": dance,
    "huge.vmd": dance,
  });
  truncateSync(path("huge.vmd"), 2 ** 32);
  const { status, stdout, stderr } = run(
    "mirror",
    "cut.vmd",
    "gone.vmd",
    "camera.vmd",
    "huge.vmd",
    "a.vmd",
    "-o",
    "out",
    "--json",
  );
  assert.equal(status, 1);
  assert.match(
    stderr,
    /cut\.vmd: .*cut short.*\ngone\.vmd: .*no such file.*\ncamera\.vmd: .*--scene.*\nhuge\.vmd: .*512 MB/,
  );
  assert.deepEqual(
    JSON.parse(stdout).map((outcome) => outcome.error?.code ?? outcome.keys.bone),
    ["cut_short", "file_access", "camera_keys", "too_large", 180],
  );
  assert.deepEqual(readdirSync(path("out")), ["a.vmd"]);
});

test("an input is never overwritten, by any of its names", (t) => {
  const { run, path } = workspace(t, { "a.vmd": dance });
  symlinkSync(".", path("here"));
  for (const out of ["a.vmd", ".", "here/a.vmd"]) {
    const { status, stderr } = run("mirror", "a.vmd", "--force", "-o", out);
    assert.equal(status, 1);
    assert.match(stderr, /overwrite an input/);
  }
  assert.deepEqual(readFileSync(path("a.vmd")), dance);
});

test("two files with one name do not overwrite each other's result", (t) => {
  const { run, path } = workspace(t, { "one/a.vmd": dance, "two/a.vmd": writeMotion({}) });
  assert.equal(run("mirror", "one/a.vmd", "two/a.vmd", "-o", "out").status, 1);
  assert.deepEqual(readFileSync(path("out/a.vmd")), mirrored);
});

test("a refusal leaves an earlier result as it was", (t) => {
  const { run, path } = workspace(t, { "camera.vmd": camera, "out.vmd": "earlier" });
  assert.equal(run("mirror", "camera.vmd", "-o", "out.vmd").status, 1);
  assert.equal(readFileSync(path("out.vmd"), "utf8"), "earlier");
  assert.equal(run("mirror", "camera.vmd", "--scene", "--force", "-o", "out.vmd").status, 0);
});

test("a bad model is named, and nothing is written", (t) => {
  const { run, path } = workspace(t, { "a.vmd": dance, "model.pmx": "PMX " });
  const { status, stderr } = run("mirror", "a.vmd", "--model", "model.pmx", "-o", "out.vmd");
  assert.equal(status, 1);
  assert.match(stderr, /^model\.pmx: .*cut short/);
  assert.ok(!existsSync(path("out.vmd")));
});

test("inspect describes any motion, and keeps control characters off the terminal", (t) => {
  const { run } = workspace(t, { "camera.vmd": writeMotion({ model: "a\u001b[2Jb", cameras: [{ frame: 60 }] }) });
  const { status, stdout } = run("inspect", "camera.vmd");
  assert.equal(status, 0);
  assert.match(stdout, /model: a\ufffd\[2Jb\n.*1 camera\n.*0-60, 2\.0 s/);
  assert.equal(JSON.parse(run("inspect", "camera.vmd", "--json").stdout).lastFrame, 60);
  assert.equal(run("inspect", "gone.vmd").status, 1);
});

test("help exits with 0, and bad usage with 2", (t) => {
  const { run } = workspace(t);
  assert.match(run("--help").stdout, /sugatami mirror.*sugatami inspect/s);
  assert.equal(run("mirror", "--help").status, 0);
  for (const args of [
    [],
    ["fly"],
    ["mirror", "a.vmd"],
    ["mirror", "-o", "x"],
    ["mirror", "a", "-o", "x", "--what"],
    ["inspect"],
  ]) {
    assert.equal(run(...args).status, 2, args.join(" "));
  }
});
