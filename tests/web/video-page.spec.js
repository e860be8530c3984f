import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { addressOf, models } from "../../web/video/detector/files.ts";
import { cli } from "../support/cli.js";
import { download, downloadLink, expect, give, test } from "./support/test.js";
import { bytesOf, openLab } from "./video/open-lab.js";

test.beforeEach(({ page, site }) => openLab(page, site));

/** A film of `count` frames in which a doll walks right from `from`, with a smaller one at `other`. */
const dollFilm = (page, settings) =>
  bytesOf(
    page,
    ({ count, from = 0.3, other, isEmpty }) => {
      const draw = (pen, index) => {
        lab.drawRoom(pen);
        if (!isEmpty) {
          lab.drawDoll(pen, { x: from + index / 150 });
        }
        if (other) {
          lab.drawDoll(pen, { x: other, tall: 0.6, shirt: "#36b" });
        }
      };
      return lab.makeFilm({ times: lab.evenTimes(count, 15), width: 640, height: 360, draw });
    },
    settings,
  );

const saveButton = (page) => page.getByRole("button", { name: "Save keypoints" });
const savedFile = (page) => download(page, () => saveButton(page).click());
const hipsIn = ({ bytes }) => JSON.parse(bytes).frames.map(({ image }) => image && (image[69] + image[72]) / 2);

test("a film becomes a track, which the CLI makes too from the saved keypoints", async ({ page }, testInfo) => {
  await give(page, { "踊り.mp4": await dollFilm(page, { count: 20 }) });
  const track = await download(page);
  const saved = await savedFile(page);
  expect(track.name).toBe("踊り_trace.vmd");
  expect(hipsIn(saved)).toEqual(Array.from({ length: 20 }, (_, index) => expect.closeTo(0.3 + index / 150, 1.5)));

  const [input, output] = [testInfo.outputPath("saved.json"), testInfo.outputPath("track.vmd")];
  writeFileSync(input, saved.bytes);
  execFileSync(process.execPath, [cli, "trace", input, "-o", output]);
  expect(readFileSync(output)).toEqual(track.bytes);

  await page.getByRole("slider", { name: "Frame", exact: true }).fill("30");
  await expect.poll(() => page.locator("video").evaluate((video) => video.currentTime)).toBeCloseTo(1, 2);
});

test("a film keeps its own rate and size, and plays from the track's start frame", async ({ page }) => {
  await give(page, { "walk.mp4": await dollFilm(page, { count: 10 }) });
  await expect(page.locator(".result")).toContainText("Duration0:00.");
  await page.getByText("Advanced settings", { exact: true }).click();
  await expect(page.getByRole("spinbutton", { name: "Video" })).toHaveCount(0);

  await page.getByRole("spinbutton", { name: "Start frame" }).fill("100");
  await page.keyboard.press("Enter");
  const frame = page.getByRole("slider", { name: "Frame", exact: true });
  await expect(frame).toHaveValue("100");
  await frame.fill("112");
  await expect.poll(() => page.locator("video").evaluate((video) => video.currentTime)).toBeCloseTo(0.4, 2);
});

test("a click on another person follows them instead", async ({ page }) => {
  await give(page, { "pair.mp4": await dollFilm(page, { count: 10, other: 0.75 }) });
  expect(hipsIn(await savedFile(page))[0]).toBeCloseTo(0.3, 1);
  // The picture narrows when the result comes to stand beside it.
  await expect(downloadLink(page)).toBeVisible();
  const screen = page.getByRole("button", { name: /^Choose the dancer/ });
  const { width, height } = await screen.boundingBox();
  await screen.click({ position: { x: 0.75 * width, y: 0.45 * height } });
  await expect(page.getByRole("button", { name: "Back to the previous dancer" })).toBeVisible();
  expect(hipsIn(await savedFile(page))).toEqual(Array(10).fill(expect.closeTo(0.75, 1.5)));
});

test("a film with nobody in it says so", async ({ page }) => {
  await give(page, { "room.mp4": await dollFilm(page, { count: 4, isEmpty: true }) });
  await expect(page.getByRole("alert")).toContainText("No person was found");
  await expect(downloadLink(page)).toBeHidden();
});

test("a file that cannot be decoded gets its cause and cure, without fetching the detector", async ({
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const film = await dollFilm(page, { count: 2 });
  const otherCodec = Buffer.from(film.toString("latin1").replaceAll("vp08", "mp4v"), "latin1");
  for (const [name, bytes, message] of [
    ["old.mp4", otherCodec, /codec, MPEG-4 Part 2\. Convert it to MP4 \(H\.264\)/],
    ["song.mp4", await bytesOf(page, () => lab.makeSoundOnly()), /has no video/],
    ["stub.mp4", film.subarray(0, 40), /damaged or cut short/],
    ["clip.avi", "RIFF\0\0\0\0AVI LIST".padEnd(200, "\0"), /not an MP4, MOV, WebM or MKV video\. Convert/],
  ]) {
    await give(page, { [name]: bytes });
    await expect(page.getByRole("alert").filter({ hasText: name })).toContainText(message);
    await expect(page.locator(".result")).toContainText("No track has been made");
  }
  expect(requests.filter((url) => url.includes("/detector/"))).toEqual([]);
});

test("a detector that did not arrive whole can be fetched again", async ({ page, site }) => {
  site.replaced.set(addressOf(models.pose), "<title>Sign in to this network</title>");
  await give(page, { "walk.mp4": await dollFilm(page, { count: 4 }) });
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.replaced.clear();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(saveButton(page)).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one video, the next works offline", async ({ page, site }) => {
    const film = await dollFilm(page, { count: 4 });
    await give(page, { "first.mp4": film });
    await expect(saveButton(page)).toBeVisible();
    await page.evaluate(() => navigator.serviceWorker.ready);
    site.stop();
    await page.reload();
    await give(page, { "second.mp4": film });
    await expect(page.getByText("Dancer found in 4 of 4 frames")).toBeVisible();
  });
});

test("a detection that was left goes on from where it was, when its video is dropped again", async ({ page }) => {
  const film = await dollFilm(page, { count: 60 });
  await give(page, { "walk.mp4": film });
  await page.locator(".video-skeleton").waitFor();
  await page.getByRole("button", { name: "Stop and keep" }).click();
  await expect(downloadLink(page)).toBeVisible();
  await page.getByRole("button", { name: "Sugatami" }).click();
  await expect(page.locator("video")).toHaveCount(0);
  await give(page, { "renamed.mp4": film });
  await expect(page.getByText("This video was opened before")).toBeVisible();
  await expect(page.getByText("Dancer found in 60 of 60 frames")).toBeVisible();
});
