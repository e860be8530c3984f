import { withoutWebGl } from "./support/browser.js";
import { savedKeypoints } from "./support/clips.js";
import { centered, traced } from "./support/expected.js";
import { download, downloadLink, enter, expect, give, test } from "./support/test.js";

test.use(withoutWebGl);

const clip = savedKeypoints();
const frameSlider = (page) => page.getByRole("slider", { name: "Frame", exact: true });
const choose = (page, name) => page.getByRole("radio", { name }).check();

/** Where a frame lies on one of the timeline's lanes. */
async function onLane(page, lane, frame) {
  const element = page.locator(`svg[data-lane=${lane}]`);
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  return [x + (width * frame) / Number(await frameSlider(page).getAttribute("max")), y + height / 2];
}

test("saved keypoints give the whole body, and one control gives less", async ({ page }) => {
  await give(page, clip);
  expect(await download(page)).toEqual({ name: "dance_trace.vmd", bytes: traced(clip).bytes });
  const camera = await download(page, () => page.getByRole("button", { name: "Export camera" }).click());
  expect(camera).toEqual({ name: "dance_camera.vmd", bytes: Buffer.from(traced(clip, { camera: true }).camera) });
  await choose(page, "Centre and feet");
  expect(await download(page)).toEqual({ name: "dance_center.vmd", bytes: centered(clip).bytes });
  await choose(page, "Centre only");
  expect((await download(page)).bytes).toEqual(centered(clip, { centerOnly: true }).bytes);
});

test("key density, a flip and a slowed video reach the library, in the worker that holds the solution", async ({
  page,
}) => {
  await give(page, clip);
  await expect(downloadLink(page)).toBeVisible();
  let restarts = 0;
  page.on("worker", (worker) => (restarts += Number(worker.url().includes("trace"))));
  await choose(page, "Every frame");
  await choose(page, "Few");
  await page.getByRole("checkbox", { name: "Flipped video" }).check();
  expect((await download(page)).bytes).toEqual(traced(clip, { keys: "few", flipped: true }).bytes);
  expect(restarts).toBe(0);
  await enter(page, "Slowed to", 0.5);
  expect((await download(page)).bytes).toEqual(traced(clip, { keys: "few", flipped: true, speed: 0.5 }).bytes);
  await expect(page.locator(".result")).toContainText("Duration0:01.5");
});

test("a setting's error stands beside its field, even one that was folded away", async ({ page }) => {
  await give(page, clip);
  await page.getByText("Advanced settings", { exact: true }).click();
  await page.getByRole("spinbutton", { name: "Field of view" }).fill("999");
  await page.getByText("Advanced settings", { exact: true }).click();
  await expect(page.getByRole("spinbutton", { name: "Field of view" })).toHaveAccessibleDescription(/field of view/);
  await expect(page.locator(".advanced").getByRole("alert")).toBeVisible();
  await expect(downloadLink(page)).toBeHidden();
});

test("a contact is removed and added on the timeline, stays with its foot through a flip, and is undone", async ({
  page,
}) => {
  await give(page, clip);
  const press = (foot, name) => page.getByRole("group", { name: foot }).getByRole("button", { name }).click();
  const { bytes, track } = traced(clip);
  const last = track.contacts.filter((_, index) => index % 2 === 1).indexOf(0) - 1;
  await page.mouse.click(...(await onLane(page, "right", 2)));
  await expect(page.getByRole("spinbutton", { name: "Last frame" })).toHaveValue(String(last));
  await press("Right foot", "Free");

  await page.mouse.move(...(await onLane(page, "keys", 20)));
  await page.mouse.down();
  await page.mouse.move(...(await onLane(page, "keys", 50)));
  await page.mouse.up();
  await press("Left foot", "Plant");
  const edits = (freed, planted) => [
    { side: freed, first: 0, last, planted: false },
    { side: planted, first: 20, last: 50, planted: true },
  ];
  const edited = (await download(page)).bytes;
  expect(edited).toEqual(traced(clip, { contacts: edits("right", "left") }).bytes);
  expect(edited).not.toEqual(bytes);

  await page.getByRole("checkbox", { name: "Flipped video" }).check();
  expect((await download(page)).bytes).toEqual(traced(clip, { flipped: true, contacts: edits("left", "right") }).bytes);
  const leave = page.getByRole("button", { name: "Sugatami" });
  await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.dismiss()), leave.click()]);
  await page.getByRole("button", { name: "Undo (2)" }).click();
  await page.getByRole("button", { name: "Undo (1)" }).click();
  expect((await download(page)).bytes).toEqual(traced(clip, { flipped: true }).bytes);
});

test("a warning gives the share that is unreliable, and a click on it goes to its frames", async ({ page }) => {
  const { frames, ...head } = JSON.parse(clip["dance.json"]);
  const lost = frames.map((frame, index) =>
    index >= 30 && index < 60 ? { time: frame.time, image: null, world: null } : frame,
  );
  const files = { "lost.json": JSON.stringify({ ...head, frames: lost }) };
  const { unreliable, unreliableShare } = traced(files).report;
  await give(page, files);
  await expect(page.locator(".result")).toContainText(`Unreliable${Math.ceil(100 * unreliableShare)}%`);
  await page.getByRole("button", { name: `${unreliable[0].first}–${unreliable[0].last}` }).click();
  await expect(frameSlider(page)).toHaveValue(String(unreliable[0].first));
});

test("playing keeps to a range, at the chosen speed", async ({ page }) => {
  await page.clock.install();
  await give(page, clip);
  await enter(page, "First frame", 30);
  await enter(page, "Last frame", 50);
  await page.getByRole("combobox", { name: "Playback speed" }).selectOption("0.25");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(1000);
  await expect(frameSlider(page)).toHaveValue("37");
  await page.clock.runFor(2000);
  await expect(frameSlider(page)).toHaveValue("32");
});

test("Space and the arrows work after a mouse click, and leave the clicked control alone", async ({ page }) => {
  await give(page, clip);
  const flipped = page.getByRole("checkbox", { name: "Flipped video" });
  await choose(page, "Few");
  await page.keyboard.press("ArrowRight");
  await expect(frameSlider(page)).toHaveValue("1");
  await expect(page.getByRole("radio", { name: "Few" })).toBeChecked();
  await flipped.check();
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(flipped).toBeChecked();
});
