import { writeDance, writeMotion, writePose } from "../support/motion.js";
import { model, writeLopsidedDance } from "../wasm/playback/production.js";
import { stallOn } from "./support/engine.js";
import { mirrored, sampleDance } from "./support/expected.js";
import { download, downloadLink, expect, give, test, trySample } from "./support/test.js";

test("a motion downloads as its mirror, with no further click", async ({ page }) => {
  const key = { frame: 3, position: [1, 2, 3], rotation: [0.5, 0.5, 0.5, 0.5] };
  await give(page, { "踊り.vmd": writeMotion({ bones: [{ ...key, name: "左腕" }] }) });
  const reflected = { ...key, name: "右腕", position: [-1, 2, 3], rotation: [0.5, -0.5, -0.5, 0.5] };
  expect(await download(page)).toEqual({
    name: "踊り_mirror.vmd",
    bytes: Buffer.from(writeMotion({ bones: [reflected] })),
  });
});

test("a pose stays a pose", async ({ page }) => {
  const pose = writePose([{ name: "左腕", position: [1, 2, 3] }]);
  await give(page, { "wave.vpd": pose });
  expect(await download(page)).toEqual({ name: "wave_mirror.vpd", bytes: mirrored(pose) });
});

test("a camera is a question, which one click answers", async ({ page }) => {
  const camera = writeMotion({ cameras: [{ target: [4, 10, 0] }] });
  await give(page, { "camera.vmd": camera });
  await expect(page.getByText("Do you want the whole picture flipped?")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(downloadLink(page)).toBeHidden();
  await page.getByRole("button", { name: "Mirror the camera too" }).click();
  expect((await download(page)).bytes).toEqual(mirrored(camera, { scene: true }));
});

test("morph swaps are listed before the download", async ({ page }) => {
  const dance = writeDance(20_000);
  await give(page, { "dance.vmd": dance });
  expect((await download(page)).bytes).toEqual(mirrored(dance));
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await expect(page.locator(".settings")).toContainText("ウィンク ⇄ ウィンク右");
  expect((await download(page)).bytes).toEqual(mirrored(dance, { morphs: true }));
});

test("the choice for winks holds for the next dance, and winks that the model lacks are named", async ({ page }) => {
  const dance = writeDance(20_000);
  await give(page, { "first.vmd": writeDance(1000) });
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await give(page, { "second.vmd": dance });
  await expect(downloadLink(page)).toContainText("second");
  expect((await download(page)).bytes).toEqual(mirrored(dance, { morphs: true }));
  await give(page, { "dancer.pmx": model });
  await expect(page.locator(".settings")).toContainText(/The model lacks .*ウィンク/);
});

test("the preview stays in view while a long batch is scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await give(page, Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.vmd`, writeDance(20_000)])));
  await page.getByRole("button", { name: /^39\.vmd/ }).click();
  await page.getByText("names swapped").click();
  await page.locator(".swaps li").last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("region", { name: "Preview" })).toBeInViewport({ ratio: 0.95 });
});

test("a long list of morph swaps waits for a click", async ({ page }) => {
  const morphs = Array.from({ length: 25 }, (_, index) => ({ name: `左眉${index}` }));
  await give(page, { "face.vmd": writeMotion({ morphs }) });
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await page.getByRole("button", { name: "Show more (+15)" }).click();
  await expect(page.locator(".settings .swaps li")).toHaveCount(25);
});

test("a model that is added, or removed, recomputes at once", async ({ page }) => {
  const dance = writeLopsidedDance();
  expect(mirrored(dance, { model })).not.toEqual(mirrored(dance));
  await give(page, { "dance.vmd": dance });
  await expect(downloadLink(page)).toBeVisible();
  await give(page, { "dancer.pmx": model });
  await expect(page.locator(".settings")).toContainText("dancer.pmx");
  expect((await download(page)).bytes).toEqual(mirrored(dance, { model }));
  await page.getByRole("button", { name: "Remove the model" }).click();
  expect((await download(page)).bytes).toEqual(mirrored(dance));
});

test("the sample is mirrored, and shown beside its original", async ({ page }) => {
  await trySample(page, "Mirror a motion");
  const { name, bytes } = await download(page);
  expect({ name, bytes }).toEqual({ name: "sample_dance_mirror.vmd", bytes: mirrored(sampleDance()) });
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(/Original\s*Mirrored/);
});

test("a batch's rows offer no result of the options before", async ({ page }) => {
  const dance = writeDance(20_000);
  const save = page.getByRole("button", { name: "Save b_mirror.vmd" });
  await give(page, { "a.vmd": writeDance(1000), "b.vmd": dance });
  await expect(downloadLink(page)).toBeVisible();
  await stallOn(page, ".vmd");
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(save).toBeHidden();
  await expect(page.getByText("names swapped")).toBeHidden();
  await page.getByRole("button", { name: "Start again" }).click();
  expect((await download(page, () => save.click())).bytes).toEqual(mirrored(dance, { morphs: true }));
});

test("a model whose reading is cancelled is not shown as the one in use", async ({ page }) => {
  await give(page, { "dance.vmd": writeDance(1000), "first.pmx": model });
  await expect(downloadLink(page)).toBeVisible();
  const stalled = await stallOn(page, ".pmx");
  await give(page, { "second.pmx": model });
  await expect.poll(stalled).toBe(true);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".chip")).toHaveText("first.pmx");
});
