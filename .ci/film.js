// node .ci/film.js FOLDER [OUT]: drives the built page on the real films in FOLDER. Their results are kept in OUT.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import mmd from "mmd-parser";
import { root } from "../scripts/shell.js";
import { cli } from "../tests/support/cli.js";
import { launchOptions } from "../tests/web/support/browser.js";
import { serveSite } from "../tests/web/support/server.js";
import { download, downloadLink } from "../tests/web/support/test.js";

const [films, out = join(root, "build/films")] = process.argv.slice(2);
mkdirSync(out, { recursive: true });

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({ locale: "en-GB" });
const requests = [];
context.on("request", (request) => requests.push(request.url()));
context.setDefaultTimeout(600_000);
const page = await context.newPage();
after(async () => {
  await browser.close();
  site.stop();
});

async function drop(name) {
  await page.goto(site.url);
  await page.locator("input[type=file]").first().setInputFiles(join(films, name));
  const alert = page.getByRole("alert");
  await downloadLink(page).or(alert).first().waitFor();
  return (await alert.allTextContents()).join();
}

/** The centre's keys, a function that gives its place at a time, along straight lines, and the saved keypoints. */
async function trace(name) {
  assert.equal(await drop(name), "");
  const track = await download(page);
  const saved = await download(page, () => page.getByRole("button", { name: "Save keypoints" }).click());
  for (const file of [track, saved]) {
    writeFileSync(join(out, file.name), file.bytes);
  }
  const keys = new mmd.Parser()
    .parseVmd(new Uint8Array(track.bytes).buffer)
    .motions.filter(({ boneName }) => boneName === "センター")
    .map(({ frameNum, position: [x, y, z] }) => ({ time: frameNum / 30, x, y, z }))
    .sort((a, b) => a.time - b.time);
  function near(time) {
    const [a, b] = [keys.findLast((key) => key.time <= time), keys.find((key) => key.time > time)];
    const along = (axis) => a[axis] + ((b[axis] - a[axis]) * (time - a.time)) / (b.time - a.time);
    return { x: along("x"), y: along("y"), z: along("z") };
  }
  return { track, saved, keys, near };
}

// Lengths are in MMD units of about 8 cm.
test("walk-sit-stand enters from the right, stands at 6 s, and sits lower and further back at 4.2 s", async (t) => {
  const { track, saved, near } = await trace("walk-sit-stand.mp4");
  const [entering, seated, standing] = [near(0), near(4.2), near(6)];
  t.diagnostic(JSON.stringify({ entering, seated, standing }));
  assert.ok(entering.x > standing.x + 5, "enters from the right");
  assert.ok(Math.abs(standing.y) < 0.8, "stands at y = 0");
  assert.ok(seated.y < standing.y - 2.5, "sits lower");
  assert.ok(seated.z > standing.z + 1, "sits further back");

  const again = join(out, "from-the-cli.vmd");
  execFileSync(process.execPath, [cli, "trace", join(out, saved.name), "-o", again, "--force"]);
  assert.ok(readFileSync(again).equals(track.bytes), "the CLI makes the same VMD from the saved keypoints");
});

test("two-people follows one person", async (t) => {
  const { frames, cuts } = JSON.parse((await trace("two-people.mp4")).saved.bytes);
  const hips = frames.filter(({ image }) => image).map(({ image }) => image.slice(3 * 23, 3 * 23 + 2));
  const longestStep = Math.max(...hips.slice(1).map(([x, y], at) => Math.hypot(x - hips[at][0], y - hips[at][1])));
  t.diagnostic(JSON.stringify({ found: hips.length, frames: frames.length, longestStep }));
  assert.ok(hips.length > frames.length / 2, "is found in most frames");
  // The two are never nearer than 0.4 of the frame.
  assert.ok(longestStep < 0.3, "never changes places");
  assert.deepEqual(cuts, []);
});

test("MPEG-4 Part 2 gets its cause and cure", async () => {
  assert.match(await drop("unplayable-mpeg4.mp4"), /MPEG-4 Part 2.*Convert it to MP4 \(H\.264\)/);
});

test("with the server gone, the portrait film gives its true travel", async (t) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.stop();
  const { keys } = await trace("balance-portrait-60fps.mp4");
  const [x, y, z] = ["x", "y", "z"].map((axis) => {
    const values = keys.map((key) => key[axis]);
    return Math.max(...values) - Math.min(...values);
  });
  t.diagnostic(JSON.stringify({ range: { x, y, z } }));
  // He sways over one foot and then takes a step aside. Triangulated, that is 5.6 by 0.7 by 6.6.
  assert.ok(Math.abs(x - 5.6) < 2 && y < 2.5 && Math.abs(z - 6.6) < 2);
});

test("nothing was asked of another origin", () => {
  assert.ok(requests.length > 0);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site.url) && !/^(blob|data):/.test(url)),
    [],
  );
});
