import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { load, writeZip } from "sugatami";
import { workspace } from "../support/cli.js";
import { writeDance } from "../support/motion.js";
import { oversized, wordsFor } from "../support/oversized.js";
import { handmadeZip } from "../support/zip.js";
import { controlNetFile, smoothedFile } from "./center/walker.js";

const sugatami = await load();
const dance = writeDance(1e4);
/** Node itself takes about 80 of them. */
const capMegabytes = 300;

for (const input of oversized) {
  test(`refused under a memory cap: ${input.what}`, (t) => {
    const { runCapped, path } = workspace(t, { "dance.vmd": dance });
    input.write(path("input"));
    const { status, stdout, stderr } = runCapped(
      capMegabytes,
      ...wordsFor(input, "input", "dance.vmd"),
      "-o",
      "out.vmd",
      "--json",
    );
    assert.equal(status, 1, stderr);
    assert.equal([JSON.parse(stdout)].flat()[0].error.code, input.code);
    assert.match(stderr, /^input: .*\n$/);
    assert.ok(!existsSync(path("out.vmd")));
  });
}

test("a motion that memory cannot hold, once or twice, is named, and the next is still mirrored", (t) => {
  const { runCapped, path } = workspace(t, { "once.vmd": dance, "twice.vmd": dance, "next.vmd": dance });
  truncateSync(path("once.vmd"), 1.5 * capMegabytes * 2 ** 20);
  truncateSync(path("twice.vmd"), 0.5 * capMegabytes * 2 ** 20);
  const { status, stderr } = runCapped(capMegabytes, "mirror", "once.vmd", "twice.vmd", "next.vmd", "-o", "out");
  assert.equal(status, 1);
  assert.match(stderr, /^once\.vmd: .*memory.*\ntwice\.vmd: .*memory.*\n$/);
  assert.deepEqual(readdirSync(path("out")), ["next.vmd"]);
  assert.deepEqual(readFileSync(path("out/next.vmd")), Buffer.from(sugatami.mirror(dance).bytes));
});

test("a zip that memory cannot hold is not called damaged", (t) => {
  const data = Buffer.alloc(0.5 * capMegabytes * 2 ** 20, " ");
  const { runCapped } = workspace(t, { "a.zip": handmadeZip([{ name: "a", data, method: 0, crc: 0 }]) });
  assert.match(runCapped(capMegabytes, "center", "a.zip", "-o", "out.vmd").stderr, /^a\.zip: .*memory/);
});

test("a video in a zip is set aside by its start, and the rest of it is never unpacked", () => {
  const walk = controlNetFile(40);
  const film = Buffer.concat([Buffer.from("\0\0\0\x20ftypisom"), Buffer.alloc(2e6)]);
  for (const method of [0, 8]) {
    const zip = handmadeZip([
      { name: "walk.json", data: walk },
      { name: "film.mp4", data: film, method, crc: 1 },
    ]);
    const { bytes, report } = sugatami.center(zip);
    assert.deepEqual(bytes, sugatami.center(walk).bytes);
    assert.deepEqual(report.warnings[0].names, ["film.mp4"]);
  }
});

test("a large text in a zip is read to its end", () => {
  const zip = writeZip([{ name: "smoothed.txt", bytes: smoothedFile(4000) }]);
  assert.equal(sugatami.center(zip, { method: "triangle" }).report.inputFrames, 4000);
});
