import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "sugatami";
import { times } from "../support/times.js";
import { humanoid } from "./center/humanoid.js";
import { controlNetFile, imageSize, jointsAt, pixelsAt } from "./center/walker.js";
import { distance, play } from "./playback/player.js";

const sugatami = await load();
const frames = times(120, (frame) => frame);
const clip = sugatami.readKeypoints(controlNetFile(frames.length));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const between = (a, b) => a.map((value, axis) => (value + b[axis]) / 2);
const direction = (from, to) => to.map((value, axis) => (value - from[axis]) / distance(from, to));

/** Where each bone is among the walker's joints. */
const joints = { 左腕: 5, 左ひじ: 6, 左手首: 7, 右足: 8, 右ひざ: 9, 右足首: 10, 左足: 11 };
const segments = [
  ["左腕", "左ひじ"],
  ["左ひじ", "左手首"],
  ["右足", "右ひざ"],
  ["右ひざ", "右足首"],
  ["右足", "左足"],
];

for (const hasIk of [true, false]) {
  const model = humanoid({ hasIk });
  const { bytes, camera, track } = sugatami.trace(clip, { model, camera: true });
  const poses = await play({ model, dance: bytes, camera, frames });
  const at = (bone, frame) => poses[frame].get(bone).position;

  test(`a model with${hasIk ? "" : "out"} leg IK, in babylon-mmd`, async (t) => {
    await t.test("moves its limbs as the dancer does", () => {
      for (const [from, to] of segments) {
        const truth = (frame) => direction(jointsAt(frame)[joints[from]], jointsAt(frame)[joints[to]]);
        const miss = mean(frames.map((frame) => distance(direction(at(from, frame), at(to, frame)), truth(frame))));
        assert.ok(miss < 0.25, `${from} is ${miss} radians out`);
      }
    });

    await t.test("keeps a planted foot still, and its toes above the floor", () => {
      const stays = frames.filter((frame) => track.contacts[2 * frame] && track.contacts[2 * frame + 2]);
      const step = (bone, frame) => distance(at(bone, frame), at(bone, frame + 1));
      assert.ok(stays.length > frames.length / 4);
      assert.ok(mean(stays.map((frame) => Math.min(step("左足首", frame), step("左つま先", frame)))) < 0.03);
      assert.ok(Math.min(...frames.map((frame) => at("左つま先", frame)[1])) > -0.13);
    });

    await t.test("has its hips on the dancer's in the picture, through the exported camera", () => {
      const misses = frames.map((frame) => {
        const [x, y] = between(poses[frame].get("左足").screen, poses[frame].get("右足").screen);
        const pixel = [((1 + x) * imageSize.width) / 2, ((1 - y) * imageSize.height) / 2];
        return distance(pixel, between(pixelsAt(frame)[joints.左足], pixelsAt(frame)[joints.右足]));
      });
      assert.ok(Math.max(...misses) < 15, `${Math.max(...misses)} pixels`);
    });
  });
}
