import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, writeZip } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeMotion } from "../support/motion.js";
import { joints, lastFrame, model, randomFrom, writeChoreography } from "./playback/choreography.js";
import { framesFrom, misplacement, perform, topSpeed } from "./playback/passage.js";
import { distance, play } from "./playback/player.js";
import { camera } from "./playback/production.js";

/** Model units: under 2 mm. */
const tolerance = 0.02;

const sugatami = await load();
const frames = framesFrom(0, lastFrame);
const dance = writeChoreography(1);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

for (let seed = 1; seed <= 8; seed++) {
  test(`seed ${seed}: a passage is a reflection, the rest is as it was, and no frame is faster`, async () => {
    const random = randomFrom(100 + seed);
    const from = Math.floor(random(0, 60));
    const given = writeChoreography(seed, { rootYaw: seed % 4 === 0 ? 0.6 : 0 });
    const { bytes, report } = sugatami.mirror(given, {
      from,
      to: from + Math.floor(random(0, 50)),
      model: seed % 2 === 0 ? model : undefined,
    });
    const [original, result] = [await perform(given, frames), await perform(bytes, frames)];
    const { inside, outside } = misplacement(original, result, report.passage);
    assert.ok(inside < tolerance && outside < tolerance, `off by ${inside} inside and ${outside} outside`);
    assert.ok(Math.abs(report.passage.plane - original[from].get("グルーブ")[0]) < tolerance);
    assert.ok(topSpeed(result) < topSpeed(original) + tolerance);
    assert.ok(misplacement(original, original, report.passage).inside > 1);
  });
}

test("an IK that is off in the passage is off on the other side, and only there", async () => {
  const given = writeChoreography(3, { limp: true });
  const { bytes, report } = sugatami.mirror(given, { from: 45, to: 65 });
  const { inside, outside } = misplacement(await perform(given, frames), await perform(bytes, frames), report.passage);
  assert.ok(inside < tolerance && outside < tolerance, `off by ${inside} inside and ${outside} outside`);
});

test("a camera that follows its dance shows the passage flipped, and the rest as it was", async () => {
  const options = { from: 15, to: 25, blend: 4, scene: true };
  const { bytes, report } = sugatami.mirror(dance, options);
  const flipped = sugatami.mirror(camera, { ...options, follow: report }).bytes;
  const shown = [0, 10, 15, 20, 25, 30, 40];
  const before = await play({ model, dance, camera, frames: shown });
  const after = await play({ model, dance: bytes, camera: flipped, frames: shown });
  for (const [index, frame] of shown.entries()) {
    const inside = frame >= 15 && frame <= 25;
    const [x, y] = before[index].get(inside ? "右手首" : "左手首").screen;
    assert.ok(distance(after[index].get("左手首").screen, [inside ? -x : x, y]) < 0.005, `frame ${frame}`);
  }
});

test("a pair start their spacing apart, mirror each other, and keep clear at the spacing offered", async () => {
  const close = sugatami.pair(dance, 4).report;
  assert.ok(codes(close).includes("dancers_collide"));
  const { left, right, report } = sugatami.pair(dance, close.pair.leastSpacing);
  assert.deepEqual(codes(report), []);
  const [one, other] = [await perform(left, frames), await perform(right, frames)];
  assert.ok(Math.abs(one[0].get("グルーブ")[0] + report.pair.spacing / 2) < tolerance);
  assert.ok(misplacement(one, other, { from: 0, to: lastFrame, plane: 0 }).inside < tolerance);
  const nearest = Math.max(...one.flatMap((pose) => [...joints.keys()].map((name) => pose.get(name)[0])));
  assert.ok(nearest < 0 && nearest > -2.5, `a joint comes to x = ${nearest}`);
});

test("a saved frame is a pose of what the motion plays there", () => {
  const bones = [0, 10].map((frame) => ({ name: "センター", frame, position: [-frame, 0, 0] }));
  const text = new TextDecoder("shift_jis").decode(sugatami.poseAt(writeMotion({ bones }), 4));
  assert.match(text, /Bone0\{センター\r\n {2}-4\.000000,0\.000000,0\.000000;/);
});

test("the CLI gives the library's bytes for a passage of some parts, a pair and a frame", (t) => {
  const { run, path } = workspace(t, { "a.vmd": dance, "cam.vmd": camera });
  const same = (file, bytes) => assert.deepEqual(readFileSync(path(file)), Buffer.from(bytes));

  run(
    "mirror",
    "a.vmd",
    "-o",
    "b.vmd",
    "--from",
    "20",
    "--to",
    "50",
    "--blend",
    "6",
    "--part",
    "arms",
    "--part",
    "upper",
  );
  same("b.vmd", sugatami.mirror(dance, { from: 20, to: 50, blend: 6, parts: ["arms", "upper"] }).bytes);

  const { stdout } = run("mirror", "cam.vmd", "a.vmd", "-o", "out", "--from", "20", "--to", "70", "--scene");
  const follow = sugatami.mirror(dance, { from: 20, to: 70 }).report;
  same("out/cam.vmd", sugatami.mirror(camera, { from: 20, to: 70, scene: true, follow }).bytes);
  assert.ok(stdout.includes(`offset: ${Number(follow.passage.offset.toFixed(2))} units`));

  assert.match(run("mirror", "a.vmd", "-o", "duet.vmd", "--pair", "4").stdout, /--pair \d[\s\S]*would collide/);
  same("duet_L.vmd", sugatami.pair(dance, 4).left);
  same("duet_R.vmd", sugatami.pair(dance, 4).right);

  run("pose", "a.vmd", "--frame", "33", "-o", "a.vpd");
  same("a.vpd", sugatami.poseAt(dance, 33));
});

test("the CLI refuses a bad range with the motion's length, and a bad part as bad usage", (t) => {
  const { run } = workspace(t, { "a.vmd": dance });
  const reversed = run("mirror", "a.vmd", "-o", "b.vmd", "--from", "50", "--to", "20");
  assert.equal(reversed.status, 1);
  assert.match(reversed.stderr, /a\.vmd: .*frame 120/);
  for (const words of [
    ["--part", "tail"],
    ["--from", "chorus"],
    ["--blend", "5"],
  ]) {
    assert.equal(run("mirror", "a.vmd", "-o", "b.vmd", ...words).status, 2);
  }
});

test("the CLI mirrors the motions in a zip into a folder", (t) => {
  const { run, path } = workspace(t, { "all.zip": writeZip([{ name: "踊り/a.vmd", bytes: dance }]) });
  run("mirror", "all.zip", "-o", "out", "--from", "20");
  assert.deepEqual(readFileSync(path("out/踊り/a.vmd")), Buffer.from(sugatami.mirror(dance, { from: 20 }).bytes));
});
