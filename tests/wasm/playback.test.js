import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "sugatami";
import { distance, play, worstGaps } from "./playback/player.js";
import { camera, frames, model, twins, writeLopsidedDance } from "./playback/production.js";

/** In model units, unit vectors and half screens: room for the rounding of 32-bit floats. */
const rounding = 1e-4;
/** In the same units: what anyone would see. */
const visible = 0.05;
/** Model units. IK is iterative, and stops near its goal. */
const ikReach = 0.05;

const sugatami = await load();
const dance = writeLopsidedDance();
const mirror = (file, options = { scene: true, model }) => sugatami.mirror(file, options).bytes;
const perform = (files) => play({ model, camera, frames, ...files });
const original = await perform({ dance });

const ankleToGoal = (poses, side) =>
  Math.max(...poses.map((pose) => distance(pose.get(`${side}足首`).position, pose.get(`${side}足ＩＫ`).position)));

function assertMirrorImage(before, after) {
  for (const [measure, gap] of Object.entries(worstGaps(before, after, twins))) {
    assert.ok(gap < rounding, `${measure} is off by ${gap}`);
  }
}

test("every bone lands on the reflection of its twin, and at the flipped place on the screen", async () => {
  const mirrored = await perform({ dance: mirror(dance), camera: mirror(camera) });
  assert.deepEqual([...mirrored[0].keys()], [...twins.keys()]);
  assert.ok(ankleToGoal(mirrored, "左") < ikReach && ankleToGoal(mirrored, "右") < ikReach);
  assertMirrorImage(original, mirrored);
});

test("an IK that is off on one side is off on the other in the mirror", async () => {
  const limping = writeLopsidedDance([{ name: "左足ＩＫ", on: false }, { name: "右足ＩＫ" }]);
  const mirrored = await perform({ dance: mirror(limping), camera: mirror(camera) });
  assert.ok(ankleToGoal(mirrored, "左") < ikReach && ankleToGoal(mirrored, "右") > 1);
  assertMirrorImage(await perform({ dance: limping }), mirrored);
});

test("without the model, the comparison fails on just the twins that names do not show", async () => {
  const mirrored = await perform({ dance: mirror(dance, {}), camera: mirror(camera) });
  const wrong = [...twins].filter((pair) => worstGaps(original, mirrored, [pair]).axes > visible);
  assert.deepEqual(
    wrong.map(([name]) => name),
    [...twins.keys()].filter((name) => /袖|スカート_._[17]/.test(name)),
  );
});

test("with the original camera, the comparison fails on the screen alone", async () => {
  const gaps = worstGaps(original, await perform({ dance: mirror(dance) }), twins);
  assert.ok(gaps.screen > visible && gaps.position < rounding);
});

test("the dance is not its own mirror", () => {
  assert.ok(worstGaps(original, original, twins).position > 1);
});
