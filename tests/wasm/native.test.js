// Compares wasm with the native build that `npm run task test-core` leaves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "sugatami";
import { workspace } from "../support/cli.js";
import { standardBones, writeDance, writeMotion, writePose } from "../support/motion.js";
import { boneKeys } from "./center/keys.js";
import { controlNetFile } from "./center/walker.js";

const sugatami = await load();

function natively(t, tag, input) {
  const { path } = workspace(t, { input });
  const program = fileURLToPath(new URL("../../build/native/core_tests", import.meta.url));
  execFileSync(program, [tag], { env: { ...process.env, SUGATAMI_INPUT: path("input") } });
  return new Uint8Array(readFileSync(path("input.out")));
}

test("the native core gives the same mirror, byte for byte", (t) => {
  const files = [
    writeDance(5e5, [...standardBones, "EyeL", "EyeR", "LeftShoulderPad"]),
    writeMotion({ cameras: [{ target: [1, 2, 3], rotation: [4, 5, 6] }], lights: [{ direction: [1, 2, 3] }] }),
    writePose([{ name: "左腕", position: [1, 2, 3] }]),
  ];
  for (const file of files) {
    assert.deepEqual(natively(t, "[native-mirror]", file), sugatami.mirror(file, { scene: true, morphs: true }).bytes);
  }
});

test("the native core gives the same track to within the default tolerance", (t) => {
  const mostUnits = 0.03;
  const walk = controlNetFile(90);
  const native = boneKeys(Buffer.from(natively(t, "[native-track]", walk)));
  const wasm = boneKeys(sugatami.center(walk, { tolerance: 0 }).bytes);
  assert.equal(native.length, wasm.length);
  const gaps = wasm.map(({ position }, key) =>
    Math.hypot(...position.map((v, axis) => v - native[key].position[axis])),
  );
  assert.ok(Math.max(...gaps) < mostUnits, `${Math.max(...gaps)} units apart`);
});
