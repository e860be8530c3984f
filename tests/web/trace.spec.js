import { join } from "node:path";
import { traceSample } from "../../web/samples/index.ts";
import { writeDance, writeMotion } from "../support/motion.js";
import { withoutWebGl } from "./support/browser.js";
import { normalised, oneFile, openPoseFiles, size, twoPeople } from "./support/clips.js";
import { centered, mirrored, traced } from "./support/expected.js";
import { download, downloadLink, drop, enter, expect, give, test, trySample, writeFolder } from "./support/test.js";

test.use(withoutWebGl);

test("the sample gives a whole-body trace, with its plots and its camera", async ({ page }) => {
  await trySample(page, "Trace a dance");
  const { bytes, report } = traced({ "sample.json": await traceSample().text() });
  expect(await download(page)).toEqual({ name: "sample_dance_trace.vmd", bytes });
  await expect(page.locator(".chart canvas")).toHaveCount(3);
  await expect(page.locator(".details")).toContainText(`Field of view${Math.round(report.solver.fov.value)}°`);
});

test("a dropped folder of 2,000 OpenPose frames is one clip", async ({ page }) => {
  const files = openPoseFiles(2000);
  await drop(page, writeFolder("take 1", files));
  expect(await download(page)).toEqual({ name: "take 1_center.vmd", bytes: centered(files).bytes });
  await expect(page.locator(".result")).toContainText("1:06.7");
});

test("the frame rate changes the duration, and a refused one can be put right", async ({ page }) => {
  await give(page, oneFile(120));
  await expect(page.locator(".result")).toContainText("Duration0:04.0");
  await enter(page, "Video frame rate", 0);
  await expect(page.getByRole("alert")).toContainText("frame rate");
  await expect(downloadLink(page)).toBeHidden();
  await expect(page.getByRole("button", { name: "Export CSV" })).toBeDisabled();
  await enter(page, "Video frame rate", 60);
  await expect(page.locator(".result")).toContainText("Duration0:02.0");
  expect((await download(page)).bytes).toEqual(centered(oneFile(120), { fps: 60 }).bytes);
});

test("normalised points wait for the image's size", async ({ page }) => {
  await give(page, normalised());
  await expect(page.getByRole("alert")).toContainText("width and height");
  await enter(page, "Video width", size.width);
  await enter(page, "Video height", size.height);
  expect((await download(page)).bytes).toEqual(centered(normalised(), { size }).bytes);
});

test("another person is chosen by their picture", async ({ page }) => {
  await give(page, twoPeople());
  await page.locator(".people svg").nth(1).click();
  await expect(page.getByRole("radio", { name: "Person 2" })).toBeChecked();
  expect((await download(page)).bytes).toEqual(centered(twoPeople(), { person: 1 }).bytes);
});

test("advanced settings reach the library", async ({ page }) => {
  await give(page, oneFile());
  await page.getByText("Advanced settings", { exact: true }).click();
  await enter(page, "Field of view", 60);
  await enter(page, "leg length", 12);
  await enter(page, "Start frame", 100);
  await enter(page, "tolerance", 0);
  await page.getByRole("radio", { name: "Centre only" }).check();
  await page.getByRole("checkbox", { name: "グルーブ" }).check();
  const options = { fov: 60, legLength: 12, start: 100, tolerance: 0, centerOnly: true, groove: true };
  expect((await download(page)).bytes).toEqual(centered(oneFile(), options).bytes);
  await expect(page.getByRole("slider", { name: "Frame" })).toHaveValue("100");
  await page.getByRole("button", { name: "Reset", exact: true }).click();
  expect((await download(page)).bytes).toEqual(centered(oneFile(), { centerOnly: true }).bytes);
});

test("a motion that comes with keypoints can take the track", async ({ page }) => {
  const into = writeMotion({ bones: [{ name: "左腕", frame: 500 }] });
  await give(page, { ...oneFile(), "dance.vmd": into });
  expect(await download(page)).toEqual({ name: "walk_center.vmd", bytes: centered(oneFile()).bytes });
  await page.getByRole("button", { name: "Put the track into it" }).click();
  expect(await download(page)).toEqual({ name: "dance_center.vmd", bytes: centered(oneFile(), { into }).bytes });
  await expect(page.locator(".settings")).toContainText("These bones change: センター");
  await page.getByRole("radio", { name: "Centre and feet" }).check();
  expect((await download(page)).bytes).toEqual(centered(oneFile(), { into, steps: true }).bytes);
});

test("a motion dropped on a track does not throw the track away unasked", async ({ page }) => {
  const dance = writeDance(5000);
  await give(page, oneFile());
  await expect(downloadLink(page)).toBeVisible();
  await drop(page, join(writeFolder("motions", { "dance.vmd": dance }), "dance.vmd"));
  await page.getByRole("button", { name: "Mirror it instead" }).click();
  await expect(downloadLink(page)).toContainText("dance_mirror.vmd");
  expect((await download(page)).bytes).toEqual(mirrored(dance));
});

test("the upright frame is picked on the timeline", async ({ page }) => {
  await give(page, oneFile(121));
  await page.getByText("Advanced settings", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Overlay the triangle method" }).check();
  await expect(page.locator(".floor-plan .overlay")).toBeAttached();
  await page.locator(".u-over").first().click();
  await expect(page.getByRole("slider", { name: "Frame" })).toHaveValue("60");
  await page.getByRole("button", { name: "Make this the upright frame" }).click();
  await expect(page.getByRole("spinbutton", { name: "Upright frame" })).toHaveValue("60");
  expect((await download(page)).bytes).toEqual(centered(oneFile(121)).bytes);

  await page.getByRole("checkbox", { name: "Use the triangle method" }).check();
  expect((await download(page)).bytes).toEqual(centered(oneFile(121), { method: "triangle", upright: 60 }).bytes);
});

test("the CSV has the track, a line a frame", async ({ page }) => {
  await give(page, oneFile());
  const { name, bytes } = await download(page, () => page.getByRole("button", { name: "Export CSV" }).click());
  const [header, ...lines] = String(bytes).trim().split("\r\n");
  const { track } = centered(oneFile());
  expect(name).toBe("walk_center.csv");
  expect(header).toBe("frame,seconds,x,y,z,left_foot_planted,right_foot_planted,unreliable");
  expect(lines).toHaveLength(track.frameCount);
  const expected = [90, 3, ...track.center.subarray(270, 273), ...track.contacts.subarray(180, 182)];
  expect(lines[90].split(",", 7).map(Number)).toEqual(expected.map((value) => expect.closeTo(value, 3)));
});

test("cancelling ends the worker, and the page goes on working", async ({ page }) => {
  await give(page, oneFile(40_000));
  await expect(page.getByRole("progressbar", { name: "Tracing" })).toBeVisible();
  const ended = page
    .workers()
    .find((worker) => worker.url().includes("trace"))
    .waitForEvent("close");
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended;
  await expect(page.getByRole("button", { name: "Start again" })).toBeVisible();
  await expect(downloadLink(page)).toBeHidden();
  await give(page, oneFile());
  expect((await download(page)).bytes).toEqual(centered(oneFile()).bytes);
});
