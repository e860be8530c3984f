import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeMotion } from "../support/motion.js";
import { writePmx } from "../support/pmx.js";

const sugatami = await load();
const model = writePmx({
  bones: [
    { name: "グルーブ", position: [0, 8, 0] },
    { name: "裾1", parent: "グルーブ", position: [2, 9, 0] },
    { name: "裾5", parent: "グルーブ", position: [-2, 9, 0] },
  ],
  points: [
    [0.5, 18, -1],
    [-0.5, 18, -1],
  ],
  morphs: ["閉じ1", "閉じ2"].map((name, point) => ({ name, moves: [{ point, offset: [0, -0.1, 0] }] })),
});
const motion = writeMotion({ bones: [{ name: "裾1" }], morphs: [{ name: "閉じ1" }] });
const renamed = (report) => report.swaps.map(({ to }) => to);

test("a model pairs bones and morphs that no name shows", () => {
  assert.deepEqual(renamed(sugatami.mirror(motion).report), []);
  assert.deepEqual(renamed(sugatami.mirror(motion, { model }).report), ["裾5", "閉じ2"]);
  assert.deepEqual(renamed(sugatami.mirror(motion, { model, morphs: false }).report), ["裾5"]);
});

test("a model that was read once is plain data, and gives the same bytes", () => {
  const read = structuredClone(sugatami.readModel(model));
  assert.deepEqual([read.hasGroove, read.legLength], [true, undefined]);
  assert.deepEqual(sugatami.mirror(motion, { model: read }), sugatami.mirror(motion, { model }));
});

test("the CLI's --model gives the library's bytes, and --no-morphs keeps the morphs", (t) => {
  const { run, path } = workspace(t, { "a.vmd": motion, "m.pmx": model });
  run("mirror", "a.vmd", "--model", "m.pmx", "-o", "out.vmd");
  assert.deepEqual(readFileSync(path("out.vmd")), Buffer.from(sugatami.mirror(motion, { model }).bytes));
  const { stdout } = run("mirror", "a.vmd", "--model", "m.pmx", "--no-morphs", "-o", "kept.vmd", "--json");
  assert.deepEqual(renamed(JSON.parse(stdout)[0]), ["裾5"]);
});
