import { listZip, load, readZipEntry } from "sugatami";
import { writeChoreography } from "../wasm/playback/choreography.js";
import { camera } from "../wasm/playback/production.js";
import { mirrored } from "./support/expected.js";
import { download, downloadLink, expect, give, test } from "./support/test.js";

const sugatami = await load();
const dance = writeChoreography(1);

async function type(field, value) {
  await field.fill(String(value));
  await field.press("Enter");
}

const rangeField = (page, index) =>
  page.getByRole("group", { name: "Mirror only frames" }).getByRole("spinbutton").nth(index);

const unzip = (zip) =>
  Object.fromEntries(listZip(zip).map((entry) => [entry.name, Buffer.from(readZipEntry(zip, entry))]));

test("a passage of some parts is typed, put right after a mistake, and saved with one of its frames", async ({
  page,
}) => {
  await give(page, { "dance.vmd": dance });
  await rangeField(page, 0).fill("60");
  await rangeField(page, 1).click();
  await expect(page.getByText("Sideways shift")).toBeVisible();
  await page.keyboard.type("30\n");
  await expect(rangeField(page, 1)).toHaveValue("30");
  await expect(rangeField(page, 1)).toHaveAccessibleDescription(/frame 120/);
  await expect(downloadLink(page)).toBeHidden();

  await type(rangeField(page, 1), 90);
  await expect(page.getByText("Sideways shift")).toBeVisible();
  expect((await download(page)).bytes).toEqual(mirrored(dance, { from: 60, to: 90 }));

  await page.getByRole("checkbox", { name: "Arms" }).check();
  const blend = page.getByRole("spinbutton", { name: "Blend" });
  await type(blend, -1);
  await expect(blend).toHaveAccessibleDescription(/whole number of frames/);
  await type(blend, 20);
  const result = mirrored(dance, { from: 60, to: 90, blend: 20, parts: ["arms"] });
  expect((await download(page)).bytes).toEqual(result);

  const saveFrame = page.getByRole("group", { name: "Save this frame" }).getByRole("button", { name: "Mirrored" });
  const { name, bytes } = await download(page, () => saveFrame.click());
  expect(bytes).toEqual(Buffer.from(sugatami.poseAt(result, Number(/^dance_mirror_(\d+)\.vpd$/.exec(name)[1]))));
});

test("a camera in the batch follows the dance's passage", async ({ page }) => {
  await give(page, { "camera.vmd": camera, "dance.vmd": dance });
  await page.getByRole("button", { name: "Mirror the camera too" }).click();
  await type(rangeField(page, 0), 20);
  await expect(page.getByText("Sideways shift")).toBeVisible();
  const options = { from: 20, to: 120, scene: true };
  const files = unzip((await download(page)).bytes);
  expect(files["camera_mirror.vmd"]).toEqual(
    mirrored(camera, { ...options, follow: sugatami.mirror(dance, options).report }),
  );
});

test("a pair that would collide is offered the least spacing, and downloads as two files", async ({ page }) => {
  await give(page, { "dance.vmd": dance });
  await page.getByRole("checkbox", { name: "Make a pair" }).check();
  await type(page.getByRole("spinbutton", { name: "Spacing" }), 3);
  const { leastSpacing } = sugatami.pair(dance, 3).report.pair;
  await page.getByRole("button", { name: `Stand ${leastSpacing} units apart` }).click();
  const { name, bytes } = await download(page);
  await expect(page.getByText("would collide")).toBeHidden();
  const { left, right } = sugatami.pair(dance, leastSpacing);
  expect(name).toBe("dance_pair.zip");
  expect(unzip(bytes)).toEqual({ "dance_L.vmd": Buffer.from(left), "dance_R.vmd": Buffer.from(right) });
});
