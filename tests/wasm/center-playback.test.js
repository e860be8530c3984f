import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "sugatami";
import { writeMotion } from "../support/motion.js";
import { ankleAt, controlNetFile, forwardAt, hipsAt } from "./center/walker.js";
import { distance, play } from "./playback/player.js";
import { model } from "./playback/production.js";

const sugatami = await load();
const frames = Array.from({ length: 240 }, (_, frame) => frame);
const { bytes, report, track } = sugatami.center(controlNetFile(frames.length), { model, fov: 64 });
const poses = await play({ model, dance: bytes, camera: writeMotion({ cameras: [{}] }), frames });
const at = (bone, frame) => poses[frame].get(bone).position;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const restAnkleHeight = 1.3;

test("babylon-mmd plays the centre within the tolerance of the track", () => {
  for (const frame of frames) {
    const [x, y, z] = track.center.subarray(3 * frame);
    assert.ok(distance(at("センター", frame), [x, y + 8, z]) <= report.tolerance);
  }
});

test("the model walks the dancer's circle, and faces along it", () => {
  const [startX, , startZ] = hipsAt(0);
  const onStage = ([x, y, z], lift) => [x - startX, y, z - startZ].map((v, axis) => v * 9.4 + (axis === 1 ? lift : 0));
  const mostUnits = 0.8;
  assert.ok(mean(frames.map((frame) => distance(at("センター", frame), onStage(hipsAt(frame), 8)))) < mostUnits);
  for (const [bone, side] of Object.entries({ 左足首: 1, 右足首: -1 })) {
    const misses = frames.map((frame) => distance(at(bone, frame), onStage(ankleAt(frame, side), restAnkleHeight)));
    assert.ok(mean(misses) < mostUnits);
  }
  for (const bone of ["下半身", "左足ＩＫ", "右足ＩＫ"]) {
    // A foot's sideways axis stays level however it tips.
    const faced = (frame) => {
      const [x, y, z] = poses[frame].get(bone).axes[0];
      return [z, y, -x];
    };
    assert.ok(mean(frames.map((frame) => distance(faced(frame), forwardAt(frame)))) < 0.4, bone);
  }
});

test("a lifted foot points its toes down, and never through the floor", () => {
  for (const side of ["左", "右"]) {
    const toeHeights = frames.map((frame) => at(`${side}つま先ＩＫ`, frame)[1]);
    const soleHeights = frames.map((frame) => at(`${side}足ＩＫ`, frame)[1] - restAnkleHeight);
    assert.ok(Math.min(...toeHeights) > -report.tolerance);
    assert.ok(frames.some((frame) => toeHeights[frame] < soleHeights[frame] - 0.3));
  }
});

test("a flat foot's target stays still, and none goes below the floor, even between frames", async () => {
  const halves = frames.map((frame) => frame + 0.5);
  const between = await play({ model, dance: bytes, camera: writeMotion({ cameras: [{}] }), frames: halves });
  for (const [side, bone] of ["左足ＩＫ", "右足ＩＫ"].entries()) {
    const stays = frames.filter((frame) => track.contacts[2 * frame + side] && track.contacts[2 * frame + 2 + side]);
    assert.ok(stays.length > frames.length / 4);
    const isFlat = (frame) => [frame, frame + 1].every((each) => poses[each].get(bone).axes[1][1] > 1 - 1e-7);
    const flat = stays.filter(isFlat);
    assert.ok(flat.length > frames.length / 8);
    assert.ok(flat.every((frame) => distance(at(bone, frame), between[frame].get(bone).position) < 1e-5));
    assert.ok([...poses, ...between].every((pose) => pose.get(bone).position[1] > restAnkleHeight - 0.01));
  }
});
