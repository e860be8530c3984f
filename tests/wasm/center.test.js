import assert from "node:assert/strict";
import { test } from "node:test";
import { describeBasis, describeReason, languages, load, writeZip } from "sugatami";
import { writeDance, writeMotion } from "../support/motion.js";
import { humanoid } from "./center/humanoid.js";
import { boneKeys, boneNames } from "./center/keys.js";
import { controlNetFile, imageSize, openPoseFiles, pixelsAt } from "./center/walker.js";
import { model } from "./playback/production.js";

const sugatami = await load();
const frames = 90;
const walk = controlNetFile(frames);
const result = sugatami.center(walk);

test("the result is plain data, with a track frame for frame beside its keypoints", () => {
  const { bytes, report, track } = result;
  assert.deepEqual(structuredClone(result), result);
  assert.deepEqual(boneNames(bytes), ["センター", "左足ＩＫ", "右足ＩＫ"]);
  assert.deepEqual([report.fps, report.seconds, report.lastFrame], [{ value: 30, basis: "assumed" }, 3, frames - 1]);
  assert.deepEqual([track.frameCount, track.center.length, track.contacts.length], [frames, 3 * frames, 2 * frames]);
  assert.deepEqual(track.imageSize, imageSize);
  assert.equal(report.people[0].skeleton.length, 3 * track.jointNames.length);

  const leftAnkle = 3 * (40 * track.jointNames.length + track.jointNames.indexOf("left_ankle"));
  assert.deepEqual(track.keypoints.slice(leftAnkle, leftAnkle + 3), Float32Array.of(...pixelsAt(40)[13], 0.9));
  const lastKey = boneKeys(bytes).findLast(({ name }) => name === "センター");
  assert.ok(lastKey.position.every((value, axis) => Math.abs(value - track.center.at(axis - 3)) < 1e-5));
});

test("one file, many files in any order, a generator and a zip give the same bytes", () => {
  const files = openPoseFiles(frames, "踊り/");
  const zip = writeZip(files);
  for (const input of [files.toReversed(), files.values(), zip, [{ name: "walk.zip", bytes: zip }]]) {
    assert.deepEqual(sugatami.center(input, { size: imageSize }).bytes, result.bytes);
  }
});

test("progress counts the entries of a zip, and then says that solving has begun", () => {
  const seen = [];
  sugatami.center(writeZip(openPoseFiles(4)), { method: "triangle", onProgress: (progress) => seen.push(progress) });
  const reading = [1, 2, 3, 4].map((files) => ({ stage: "reading", files, share: files / 4 }));
  assert.deepEqual(seen, [...reading, { stage: "solving", files: 4, share: undefined }]);
});

test("a model gives its leg length, as bytes or as read once", () => {
  for (const given of [model, sugatami.readModel(model)]) {
    const { legLength, groove } = sugatami.center(walk, { model: given, method: "triangle" }).report;
    assert.deepEqual([legLength.value.toFixed(2), legLength.basis, groove], ["9.41", "file", false]);
  }
  assert.ok(boneNames(sugatami.center(walk, { model: humanoid() }).bytes).includes("グルーブ"));
});

test("into a motion, every other record and section stays byte for byte", () => {
  const dance = writeDance(3e5, ["センター", "グルーブ", "左腕", "上半身"]);
  const { bytes, report } = sugatami.center(walk, { into: dance });
  const changed = report.bones.map(({ name }) => name);
  const others = (motion) => boneKeys(motion).filter(({ name }) => !changed.includes(name));
  const afterBones = (motion) => motion.subarray(54 + 111 * boneKeys(motion).length);
  assert.deepEqual(changed, ["センター", "グルーブ", "左足ＩＫ"], "the right foot's IK is off");
  assert.deepEqual(others(bytes), others(dance));
  assert.deepEqual(afterBones(bytes), afterBones(dance));
});

test("a setting that is out of range, or no whole number, is refused and not rounded", () => {
  const cases = [
    [{ start: -1 }, "bad_start"],
    [{ start: 2 ** 32 }, "bad_start"],
    [{ person: 0.5 }, "no_such_person"],
    [{ fps: 0 }, "bad_frame_rate"],
    [{ size: { width: 0, height: 10 } }, "bad_image_size"],
    [{ legLength: Number.NaN }, "bad_leg_length"],
    [{ method: "triangle", upright: frames }, "bad_upright"],
    [{ into: writeMotion({ cameras: [{}] }) }, "into_camera"],
  ];
  for (const [options, code] of cases) {
    assert.throws(() => sugatami.center(walk, options), { code });
  }
  assert.throws(() => sugatami.center(walk, { method: "other" }), TypeError);
  assert.throws(() => sugatami.center(new ArrayBuffer(8)), TypeError);
});

test("a call that fails part way leaves nothing behind for the next", () => {
  const cutZip = { name: "cut.zip", bytes: writeZip(openPoseFiles(3)).subarray(0, 200) };
  assert.throws(() => sugatami.center([...openPoseFiles(5), cutZip]), { code: "zip_damaged", message: /^cut\.zip/ });
  assert.deepEqual(sugatami.center(walk).bytes, result.bytes);
});

test("reasons and bases have other words in each language", () => {
  assert.equal(new Set(languages.map((language) => describeReason("dancer_lost", language))).size, 3);
  assert.equal(new Set(languages.map((language) => describeBasis("assumed", language))).size, 3);
});
