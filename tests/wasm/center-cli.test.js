import assert from "node:assert/strict";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { load, writeZip } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeDance, writeMotion } from "../support/motion.js";
import { boneKeys, boneNames } from "./center/keys.js";
import { controlNetFile, openPoseFiles, smoothedFile } from "./center/walker.js";

const sugatami = await load();
const walk = controlNetFile(40);
const expected = Buffer.from(sugatami.center(walk).bytes);
const video = Buffer.from("\0\0\0\x20ftypisom");
const byName = (files) => Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));

test("a file, a folder and a zip each give the library's bytes, and a report", (t) => {
  const files = openPoseFiles(40, "clip/json/");
  const { run, path } = workspace(t, { "walk.json": walk, "walk.zip": writeZip(files), ...byName(files) });
  for (const input of ["walk.json", "clip", "walk.zip"]) {
    const { status, stdout } = run("center", input, "--size", "1920x1080", "-o", "out/");
    assert.equal(status, 0);
    assert.match(stdout, /frame rate: 30 fps \(assumed\), so 1\.3 s/);
    assert.deepEqual(readFileSync(path(`out/${input.slice(0, 4)}_center.vmd`)), expected);
  }
});

test("a folder may also hold the video, however large, and the last result", (t) => {
  const { run, path } = workspace(t, { "clip/walk.json": walk, "clip/film.mp4": video, "clip/out.vmd": expected });
  truncateSync(path("clip/film.mp4"), 3 * 2 ** 30);
  assert.equal(run("center", "clip", "-o", "clip/out.vmd").status, 0);
});

test("the options reach the library, and --json gives its report", (t) => {
  const { run, path } = workspace(t, { "smoothed.txt": smoothedFile(40), "start_frame.txt": "70\n" });
  const words = "--method triangle --upright 4 --xy-scale 0.02 --z-scale 3 --fps 60 --tolerance 0 --groove --json";
  const report = JSON.parse(
    run("center", "smoothed.txt", "start_frame.txt", ...words.split(" "), "-o", "a.vmd").stdout,
  );
  assert.deepEqual(
    Object.values(report.triangle).map(({ value }) => value),
    [4, 0.02, 3],
  );
  assert.deepEqual([report.output, report.firstFrame, report.lastFrame], ["a.vmd", { value: 70, basis: "file" }, 90]);
  assert.ok(Array.isArray(report.people[0].skeleton));
  assert.equal(boneKeys(readFileSync(path("a.vmd"))).length, 2 * 21);

  run("center", "smoothed.txt", "--center-only", "--start", "5", "-o", "b.vmd");
  assert.deepEqual(boneNames(readFileSync(path("b.vmd"))), ["センター"]);
  assert.equal(boneKeys(readFileSync(path("b.vmd")))[0].frame, 5);
});

test("--into writes a copy, and never over the motion or the keypoints", (t) => {
  const dance = Buffer.from(writeDance(2e4));
  const { run, path } = workspace(t, { "walk.json": walk, "dance.vmd": dance });
  assert.equal(run("center", "walk.json", "--into", "dance.vmd", "-o", ".").status, 0);
  assert.deepEqual(readFileSync(path("dance_center.vmd")), Buffer.from(sugatami.center(walk, { into: dance }).bytes));
  for (const out of ["dance.vmd", "walk.json"]) {
    assert.match(run("center", "walk.json", "--into", "dance.vmd", "-o", out).stderr, /would overwrite an input/);
  }
  assert.deepEqual(readFileSync(path("dance.vmd")), dance);
});

test("a bad input exits with 1, names its file and the cure, and writes nothing", (t) => {
  const { run, path } = workspace(t, {
    "walk.json": walk,
    "cut.json": walk.subarray(0, 5000),
    "one.json": controlNetFile(1),
    "film.mp4": video,
    "camera.vmd": writeMotion({ cameras: [{}] }),
  });
  const cases = [
    [["cut.json"], /^cut\.json: .*cut/],
    [["one.json"], /^one\.json: .*one frame/],
    [["film.mp4"], /^film\.mp4: .*video.*page/],
    [["gone.json"], /gone\.json.*no such file/],
    [["walk.json", "--into", "camera.vmd"], /^camera\.vmd: .*camera/],
    [["walk.json", "--model", "camera.vmd"], /^camera\.vmd: .*not a PMX/],
  ];
  for (const [words, message] of cases) {
    const { status, stderr } = run("center", ...words, "-o", "out.vmd");
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.equal(JSON.parse(run("center", "film.mp4", "-o", "out.vmd", "--json").stdout).error.code, "video_file");
  assert.ok(!existsSync(path("out.vmd")));
});

test("bad usage exits with 2", (t) => {
  const { run } = workspace(t, { "walk.json": walk });
  const cases = ["--fps 3x", "--fps=", "--fps 0", "--size 1920", "--fov 200", "--start 1.5", "--method other"];
  for (const words of [...cases, "--upright 3", "--center-only --into a.vmd", "--leg-length 9 --model a.pmx"]) {
    assert.equal(run("center", "walk.json", ...words.split(" "), "-o", "out.vmd").status, 2, words);
  }
  assert.equal(run("center", "walk.json").status, 2);
});
