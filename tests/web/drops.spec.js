// A drop never costs the job or the model, unless what it brings is usable.
import { unzipSync, zipSync } from "fflate";
import { writeMotion, writePose } from "../support/motion.js";
import { writePmx } from "../support/pmx.js";
import { handmadeZip } from "../support/zip.js";
import { model, writeLopsidedDance } from "../wasm/playback/production.js";
import { withoutWebGl } from "./support/browser.js";
import { articleFiles, normalised, oneFile, size } from "./support/clips.js";
import { centered, mirrored } from "./support/expected.js";
import { download, downloadLink, drop, enter, expect, give, opened, test, writeFolder } from "./support/test.js";

test.use(withoutWebGl);

const dance = writeLopsidedDance();
/** Larger than the dancer. */
const stage = writePmx({
  bones: [{ name: "センター", position: [0, 0, 0] }],
  points: Array(2000).fill([0, 0, 0]),
});
const { smoothed, pos } = articleFiles();

for (const [order, first, second] of [
  ["after", smoothed, pos],
  ["before", pos, smoothed],
]) {
  test(`pos.txt joins the smoothed.txt that it comes ${order}`, async ({ page }) => {
    await opened(page, first);
    await opened(page, second);
    await expect(page.getByText("2D and 3D keypoints")).toBeVisible();
    expect((await download(page)).bytes).toEqual(centered({ ...smoothed, ...pos }).bytes);
  });
}

test("joining pos.txt keeps the settings, and one of another clip changes nothing", async ({ page }) => {
  await opened(page, smoothed);
  await enter(page, "Video frame rate", 60);
  await opened(page, articleFiles(20).pos);
  await expect(page.getByRole("alert")).toContainText("pos.txt");
  expect((await download(page)).bytes).toEqual(centered(smoothed, { fps: 60 }).bytes);
  await opened(page, pos);
  expect((await download(page)).bytes).toEqual(centered({ ...smoothed, ...pos }, { fps: 60 }).bytes);
});

test("files that give no job leave the open track, and each gets its reason", async ({ page }) => {
  await opened(page, oneFile(60));
  const csv = await download(page, () => page.getByRole("button", { name: "Export CSV" }).click());
  const { bytes } = centered(oneFile(60));
  for (const [files, reason] of [
    [{ [csv.name]: csv.bytes }, /keypoints/],
    [{ "package.json": '{ "name": "other" }' }, /keypoints/],
    [{ "empty.json": JSON.stringify([{ people: [] }, { people: [] }]) }, /person/],
    [{ "cut.vmd": dance.subarray(0, 999) }, /cut\.vmd.*cut short/],
    [{ "old.avi": "RIFF\0\0\0\0AVI LIST".padEnd(200, "\0") }, /old\.avi.*not an MP4/],
  ]) {
    await opened(page, files);
    await expect(page.getByRole("alert")).toContainText(reason);
    expect(await download(page)).toEqual({ name: "walk_center.vmd", bytes });
  }
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a stage in a motion's zip does not become the model, and a dancer beside it does", async ({ page }) => {
  await opened(page, { "song.zip": zipSync({ "dance.vmd": dance, "stage.pmx": stage }) });
  await expect(page.getByText(/Not used as the model.*stage\.pmx/)).toBeVisible();
  expect((await download(page)).bytes).toEqual(mirrored(dance));
  await opened(page, { "song.zip": zipSync({ "dance.vmd": dance, "stage.pmx": stage, "dancer.pmx": model }) });
  expect((await download(page)).bytes).toEqual(mirrored(dance, { model }));
});

test("a refused model, or a stage, leaves the good one", async ({ page }) => {
  await opened(page, { "dance.vmd": dance, "dancer.pmx": model });
  await opened(page, { "cut.pmx": model.subarray(0, 300) });
  await expect(page.getByRole("alert")).toContainText("cut.pmx");
  expect((await download(page)).bytes).toEqual(mirrored(dance, { model }));
  await opened(page, { "stage.pmx": stage });
  await expect(page.locator(".chip")).toHaveText("dancer.pmx");
});

test("files that come with a model get a result or a reason", async ({ page }) => {
  await opened(page, { "dancer.pmx": model, "song.wav": "RIFF....WAVEfmt ", "notes.json": "{}" });
  await expect(page.getByText(/Left out.*notes\.json, song\.wav/)).toBeVisible();
  await opened(page, { "dancer.pmx": model, "dance.vmd": dance, "song.wav": "RIFF....WAVEfmt " });
  await expect(page.getByText(/Left out.*song\.wav/)).toBeVisible();
  await opened(page, { "dancer.pmx": model, "walk.json": oneFile(60)["walk.json"].slice(0, 3000) });
  await expect(page.getByRole("alert")).toContainText("walk.json");
  expect((await download(page)).name).toBe("dance_mirror.vmd");
});

test("a long list of names opens", async ({ page }) => {
  const songs = Array.from({ length: 12 }, (_, index) => [`song${index + 10}.wav`, "RIFF"]);
  await opened(page, { "dancer.pmx": model, ...Object.fromEntries(songs) });
  await page.getByText("Show all 12").click();
  await expect(page.getByText("song21.wav")).toBeVisible();
});

test("a damaged zip entry is in the tally", async ({ page }) => {
  const entries = ["a.vmd", "b.vmd", "c.vmd"].map((name) => ({ name, data: dance }));
  await opened(page, { "song.zip": handmadeZip(entries.with(1, { ...entries[1], crc: 1 })) });
  await expect(page.getByRole("alert")).toContainText("b.vmd");
  await expect(page.locator(".result")).toContainText("2 mirrored, 1 refused");
});

test("a click on Download that ends the typing of a rate saves the file for that rate", async ({ page }) => {
  await opened(page, oneFile(60));
  await page.getByRole("spinbutton", { name: "Video frame rate" }).fill("24");
  const { x, y } = await downloadLink(page).boundingBox();
  const saved = await download(page, () => page.mouse.click(x + 40, y + 20, { delay: 50 }));
  expect(saved.bytes).toEqual(centered(oneFile(60), { fps: 24 }).bytes);
});

test("a video size that cannot hold the points is refused beside its fields", async ({ page }) => {
  await opened(page, smoothed);
  await page.getByText("Give the size").click();
  await page.getByRole("button", { name: "640 × 480" }).click();
  await expect(page.locator(".result").getByRole("alert")).toBeVisible();
  await expect(downloadLink(page)).toBeHidden();
  await page.getByRole("button", { name: "1280 × 720" }).click();
  expect((await download(page)).bytes).toEqual(centered(smoothed, { size }).bytes);
});

test("files given while others are being opened wait their turn", async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(/dispatch.*\.js$/, (route) => held.then(() => route.continue()));
  await give(page, { "dance.vmd": dance });
  await give(page, { "dancer.pmx": model });
  release();
  await expect(page.locator(".chip")).toHaveText("dancer.pmx");
  expect((await download(page)).bytes).toEqual(mirrored(dance, { model }));
});

test("keypoints that only lack their size take the open job's place", async ({ page }) => {
  await opened(page, { "dance.vmd": dance });
  await opened(page, normalised());
  await page.getByRole("button", { name: "1280 × 720" }).click();
  expect((await download(page)).bytes).toEqual(centered(normalised(), { size }).bytes);
});

/** 舞蹈/动作 */
const inGbk = Buffer.from("cee8b5b82fb6afd7f7", "hex");

test("the code page of a zip's names can be chosen", async ({ page }) => {
  const entries = [".vmd", "2.vmd"].map((end) => ({ name: Buffer.concat([inGbk, Buffer.from(end)]), data: dance }));
  await opened(page, { "song.zip": handmadeZip(entries) });
  await page.getByRole("combobox", { name: "Language of the zip" }).selectOption("gbk");
  await expect(page.locator(".rows")).toContainText("动作2.vmd");
  const names = Object.keys(unzipSync((await download(page)).bytes));
  expect(names.sort()).toEqual(["舞蹈/动作2_mirror.vmd", "舞蹈/动作_mirror.vmd"]);
});

test("a dance in a zip in a zip is mirrored, with no question about plain names", async ({ page }) => {
  await opened(page, { "outer.zip": zipSync({ "inner.zip": zipSync({ "dance.vmd": dance }) }) });
  expect(await download(page)).toEqual({ name: "dance_mirror.vmd", bytes: mirrored(dance) });
  await expect(page.getByRole("combobox", { name: "Language of the zip" })).toBeHidden();
});

test("models with one file name are told apart", async ({ page }) => {
  await opened(page, { "dance.vmd": dance });
  await drop(page, writeFolder("dolls", { "summer/doll.pmx": model, "winter/doll.pmx": model, "hat.pmx": stage }));
  await expect(page.locator(".chip option")).toHaveText(["hat.pmx", "summer/doll.pmx", "winter/doll.pmx"]);
});

test("only a dance is offered the track, and the offer can be dismissed", async ({ page }) => {
  const offer = page.getByRole("button", { name: "Put the track into it" });
  await opened(page, {
    ...oneFile(60),
    "camera.vmd": writeMotion({ cameras: [{}] }),
    "pose.vpd": writePose([{ name: "頭" }]),
  });
  await expect(page.getByText(/Not opened.*camera\.vmd, pose\.vpd/)).toBeVisible();
  await expect(offer).toBeHidden();
  await opened(page, { ...oneFile(60), "dance.vmd": dance });
  await expect(offer).toBeVisible();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(offer).toBeHidden();
});

test("no file picker filters by extension", async ({ page }) => {
  await opened(page, oneFile(60));
  await expect(page.locator(".settings input[type=file]")).toHaveCount(3);
  await expect(page.locator("input[accept]")).toHaveCount(0);
});
