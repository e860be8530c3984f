import assert from "node:assert/strict";
import { test } from "node:test";
import { describeRefusal, describeWarning, languages, load, SugatamiError } from "sugatami";
import { writeDance, writeMotion, writePose } from "../support/motion.js";

const sugatami = await load();
const key = (name) => ({ name, position: [1, 2, 3], rotation: [0.1, 0.2, 0.3, 0.9] });
const mirroredKey = (name) => ({ name, position: [-1, 2, 3], rotation: [0.1, -0.2, -0.3, 0.9] });

test("mirror gives new bytes and a plain report, and leaves its input alone", () => {
  const motion = () =>
    writeMotion({ model: "ミク", bones: ["左腕", "EyeL", "EyeR"].map(key), morphs: [{ name: "ウィンク", frame: 9 }] });
  const input = motion();
  const { bytes, report } = sugatami.mirror(input);
  assert.deepEqual(input, motion());
  assert.deepEqual(
    bytes,
    writeMotion({
      model: "ミク",
      bones: ["右腕", "EyeR", "EyeL"].map(mirroredKey),
      morphs: [{ name: "ウィンク", frame: 9 }],
    }),
  );
  assert.deepEqual(report, {
    kind: "motion",
    modelName: "ミク",
    keys: { bone: 3, morph: 1, camera: 0, light: 0, shadow: 0, ik: 0 },
    lastFrame: 9,
    swaps: [
      { section: "bone", from: "EyeL", to: "EyeR", records: 1 },
      { section: "bone", from: "EyeR", to: "EyeL", records: 1 },
      { section: "bone", from: "左腕", to: "右腕", records: 1 },
    ],
    renamedRecords: 3,
    warnings: [{ code: "sided_morphs_kept", count: 1, names: ["ウィンク"] }],
  });
  assert.deepEqual(sugatami.inspect(input), report);
});

test("a motion of many windows, inside a larger buffer, mirrors back to itself", () => {
  const dance = writeDance(1e6, ["左腕", "EarL", "頭", "EarR"]);
  const view = Buffer.concat([Buffer.from("odd"), dance, Buffer.from("more")]).subarray(3, -4);
  const { bytes } = sugatami.mirror(view);
  assert.notDeepEqual(bytes, dance);
  assert.deepEqual(sugatami.mirror(bytes).bytes, dance);
});

test("the scene and morph options reach the core", () => {
  const motion = writeMotion({ morphs: [{ name: "左眉" }], cameras: [{ target: [1, 2, 3], rotation: [1, 7, -8] }] });
  assert.throws(() => sugatami.mirror(motion), { code: "camera_keys" });
  assert.deepEqual(
    sugatami.mirror(motion, { scene: true, morphs: true }).bytes,
    writeMotion({ morphs: [{ name: "右眉" }], cameras: [{ target: [-1, 2, 3], rotation: [1, -7, 8] }] }),
  );
});

test("a pose is mirrored by the same call", () => {
  assert.deepEqual(sugatami.mirror(writePose([key("左腕")])).bytes, writePose([mirroredKey("右腕")]));
});

test("a refusal carries its facts, and is worded in every language", () => {
  assert.throws(
    () => sugatami.mirror(writeDance(1000).subarray(0, 300)),
    (error) => {
      assert.ok(error instanceof SugatamiError);
      assert.match(error.message, /bone section, at byte 276/);
      const texts = languages.map((language) => describeRefusal(structuredClone(error.refusal), language));
      assert.equal(new Set(texts).size, 3);
      return texts.every((text) => text.includes("276"));
    },
  );
});

test("a warning lists a few of its names and counts the rest", () => {
  const names = Array.from({ length: 20 }, (_, index) => `Ear${index}L`);
  const [warning] = sugatami.inspect(writeMotion({ bones: names.map(key) })).warnings;
  assert.equal(warning.names.length, 20);
  assert.match(describeWarning(warning, "en"), /Ear0L, .* \(\+12\)/);
  assert.match(describeWarning(warning, "ja"), /「Ear0L」、.*」ほか 12 個/);
});

test("a file past the limit is refused by its size alone", () => {
  sugatami.checkSize(512 * 2 ** 20);
  for (const size of [512 * 2 ** 20 + 1, 2 ** 32 + 100]) {
    assert.throws(() => sugatami.checkSize(size), { code: "too_large" });
  }
  assert.throws(() => sugatami.mirror(new Uint8Array(513 * 2 ** 20)), { code: "too_large" });
});

test("input that is not a Uint8Array is named as the caller's slip", () => {
  assert.throws(() => sugatami.mirror(writeDance(1000).buffer), { name: "TypeError", message: /Uint8Array/ });
});
