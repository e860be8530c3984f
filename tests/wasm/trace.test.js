import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load, loadMirror, loadTracer } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeDance } from "../support/motion.js";
import { humanoid } from "./center/humanoid.js";
import { boneKeys, boneNames } from "./center/keys.js";
import { controlNetFile, imageSize } from "./center/walker.js";

const sugatami = await load();
const walk = controlNetFile(40);
const clip = sugatami.readKeypoints(walk);
const result = sugatami.trace(clip);

function solves(call) {
  const shares = [];
  call(({ share }) => shares.push(share));
  return shares.some((share) => share > 0);
}

test("a clip says what it holds, and whether it needs a size, without being solved", () => {
  const { format, frames, needsSize, has3d, people } = clip;
  assert.deepEqual([format, frames, needsSize, has3d, people.length], ["controlnet", 40, false, false, 1]);
  assert.deepEqual(clip.imageSize, imageSize);

  const fractions = JSON.parse(walk).map(({ people: [{ pose_keypoints_2d: numbers }] }) => ({
    people: [{ pose_keypoints_2d: numbers.map((value, at) => value / [imageSize.width, imageSize.height, 1][at % 3]) }],
  }));
  const normalised = sugatami.readKeypoints(Buffer.from(JSON.stringify(fractions)));
  assert.equal(normalised.needsSize, true);
  assert.throws(() => sugatami.trace(normalised), { code: "image_size_needed" });
  assert.equal(sugatami.trace(normalised, { size: imageSize }).track.frameCount, 40);
});

test("a clip is solved again only for a setting that the solver reads", () => {
  const contacts = [{ side: "left", first: 3, last: 9, planted: true }];
  const into = writeDance(1e4);
  for (const options of [
    { model: humanoid(), keys: "few" },
    { start: 9, flipped: true, contacts },
    { into, camera: true },
  ]) {
    assert.ok(!solves((onProgress) => sugatami.trace(clip, { ...options, onProgress })));
    assert.ok(!solves((onProgress) => sugatami.center(clip, { ...options, onProgress })));
  }
  assert.ok(solves((onProgress) => sugatami.trace(clip, { speed: 0.5, onProgress })));
  assert.ok(!solves((onProgress) => sugatami.trace(clip, { onProgress })));
  assert.deepEqual(sugatami.trace(clip), result);
});

test("files give what their clip gives, from either loader", async () => {
  assert.deepEqual((await loadTracer()).trace(walk), result);
  assert.deepEqual(sugatami.center(clip).track.center, result.track.center);
  assert.equal((await loadMirror()).inspect(result.bytes).keys.bone, boneKeys(result.bytes).length);
});

test("the track lists the frames that have keys", () => {
  const { bytes, track } = sugatami.center(clip, { start: 100, keys: "few" });
  assert.deepEqual([...track.keyFrames], [...new Set(boneKeys(bytes).map(({ frame }) => frame))].sort());
});

test("a slip of the caller's is named", () => {
  assert.throws(() => sugatami.trace(structuredClone(clip)), /readKeypoints/);
  assert.throws(() => sugatami.trace(clip, { keys: "many" }), TypeError);
  assert.throws(() => sugatami.trace(clip, { speed: 50 }), { code: "bad_speed" });
  const contacts = [{ side: "left", first: 1.5, last: 2, planted: true }];
  assert.throws(() => sugatami.trace(clip, { contacts }), { code: "bad_contact" });
});

test("the CLI writes the library's trace and camera, or neither", (t) => {
  const { run, path } = workspace(t, { "walk.json": walk, "doll.pmx": humanoid(), "mine.vmd": "work" });
  const words = "walk.json --model doll.pmx --flipped --keys few --plant left:3-9 -o out/ --camera".split(" ");
  assert.equal(run("trace", ...words, "mine.vmd").status, 1);
  assert.ok(!existsSync(path("out/walk_trace.vmd")));

  assert.equal(run("trace", ...words, "out/").status, 0);
  const contacts = [{ side: "left", first: 3, last: 9, planted: true }];
  const { bytes, camera } = sugatami.trace(clip, {
    model: humanoid(),
    flipped: true,
    keys: "few",
    contacts,
    camera: true,
  });
  assert.deepEqual(readFileSync(path("out/walk_trace.vmd")), Buffer.from(bytes));
  assert.deepEqual(readFileSync(path("out/walk_camera.vmd")), Buffer.from(camera));
  assert.ok(["グルーブ", "上半身2", "左腕捩", "右手捩"].every((name) => boneNames(bytes).includes(name)));
});

test("bad usage exits with 2", (t) => {
  const { run } = workspace(t, { "walk.json": walk });
  for (const words of ["--keys some", "--speed 9", "--plant 3-9", "--plant left:9-3", "--center-only"]) {
    assert.equal(run("trace", "walk.json", ...words.split(" "), "-o", "out.vmd").status, 2, words);
  }
  assert.equal(run("center", "walk.json", "--steps", "-o", "out.vmd").status, 2);
});
