import { truncateSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { toCp932 } from "../support/cp932.js";
import { writeDance, writeMotion, writePose } from "../support/motion.js";
import { model } from "../wasm/playback/production.js";
import { withoutWebGl } from "./support/browser.js";
import { openPoseFiles } from "./support/clips.js";
import { centered, mirrored } from "./support/expected.js";
import { download, downloadLink, drop, expect, give, test, writeFolder } from "./support/test.js";

test.use(withoutWebGl);

const dance = writeDance(20_000);
const pose = writePose([{ name: "左腕", position: [1, 2, 3] }]);

const unzipped = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes)]));

/** A zip as Japanese Windows writes it: names in CP932, and not marked as anything. */
function zipInCp932(files) {
  const names = Object.keys(files).map(toCp932);
  const standIns = names.map((name, index) => String(index).padStart(name.length, "@"));
  const zip = Buffer.from(
    zipSync(Object.fromEntries(Object.values(files).map((bytes, index) => [standIns[index], bytes]))),
  );
  standIns.forEach((standIn, index) => {
    for (let at = zip.indexOf(standIn); at >= 0; at = zip.indexOf(standIn)) {
      zip.set(names[index], at);
    }
  });
  return zip;
}

test("one bad file in a batch has its own error, and stops no other", async ({ page }) => {
  await give(page, { "a.vmd": dance, "cut.vmd": dance.subarray(0, 999), "b.vpd": pose });
  const { bytes } = await download(page);
  expect(unzipped(bytes)).toEqual({ "a_mirror.vmd": mirrored(dance), "b_mirror.vpd": mirrored(pose) });
  await expect(page.locator(".rows > li")).toHaveText([/cut\.vmd.*cut short in its bone section/, /a\.vmd/, /b\.vpd/]);
  const one = await download(page, () => page.getByRole("button", { name: "Save b_mirror.vpd" }).click());
  expect(one).toEqual({ name: "b_mirror.vpd", bytes: mirrored(pose) });
});

test("a zip with CP932 names comes back with its folders", async ({ page }) => {
  const files = { "表情/ソロ.vmd": dance, "ポーズ集/決め/ソロ.vpd": pose, "はじめに.txt": toCp932("再配布禁止") };
  await give(page, { "配布用.zip": zipInCp932(files) });
  const { name, bytes } = await download(page);
  expect(name).toBe("配布用_mirror.zip");
  expect(unzipped(bytes)).toEqual({
    "表情/ソロ_mirror.vmd": mirrored(dance),
    "ポーズ集/決め/ソロ_mirror.vpd": mirrored(pose),
  });
  await expect(page.locator(".result")).toContainText("はじめに.txt");
});

test("a picked folder keeps its structure, and its preview video starts no centre job", async ({ page }) => {
  const files = { "a/dance.vmd": dance, "b/dance.vmd": dance, "b/._dance.vmd": "litter", "look.mp4": "....ftypisom" };
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a folder" }).click();
  await (await picker).setFiles(writeFolder("song", files));
  const { name, bytes } = await download(page);
  expect(name).toBe("song_mirror.zip");
  expect(Object.keys(unzipped(bytes))).toEqual(["song/a/dance_mirror.vmd", "song/b/dance_mirror.vmd"]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a zip of keypoints gives a track", async ({ page }) => {
  const files = openPoseFiles(90);
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  await give(page, { "take.zip": zip });
  expect(await download(page)).toEqual({ name: "take_center.vmd", bytes: centered(files).bytes });
});

test("a broken zip is named, and the motion beside it is mirrored", async ({ page }) => {
  await give(page, { "broken.zip": zipSync({ "a.vmd": dance }).subarray(0, 200), "dance.vmd": dance });
  await expect(page.getByRole("alert")).toContainText(/broken\.zip.*damaged/);
  expect((await download(page)).name).toBe("dance_mirror.vmd");
});

test("a model given first waits for its motion", async ({ page }) => {
  await give(page, { "dancer.pmx": model, "readme.txt": "Thank you" });
  await expect(page.getByText("This is a model")).toBeVisible();
  await give(page, { "dance.vmd": dance });
  expect((await download(page)).bytes).toEqual(mirrored(dance, { model }));
});

test("a file of no use says what would be, and loses no result", async ({ page }) => {
  await give(page, { "dance.vmd": dance });
  await expect(downloadLink(page)).toBeVisible();
  for (const [name, content] of Object.entries({
    "song.wav": "RIFF....WAVEfmt ",
    "readme.txt": "Thank you",
    "songs.zip": zipSync({ "song.wav": Buffer.from("RIFF"), "readme.txt": Buffer.from("Thank you") }),
  })) {
    await give(page, { [name]: content });
    await expect(page.getByRole("alert")).toContainText(`${name}There is nothing here that Sugatami can open`);
    expect((await download(page)).name).toBe("dance_mirror.vmd");
  }
});

test("hundreds of motions in dropped folders each come back as their own mirror", async ({ page }) => {
  const motion = (frame) => writeMotion({ bones: Array(1 + (frame % 3)).fill({ name: "左腕", frame }) });
  const each = (entry) => Object.fromEntries(Array.from({ length: 450 }, (_, index) => entry(index)));
  const path = (index) => `${["", "a/", "a/b/"][index % 3]}${index}`;
  await drop(page, writeFolder("many", { ...each((index) => [`${path(index)}.vmd`, motion(index)]), "0a.vmd": "" }));
  expect(unzipped((await download(page)).bytes)).toEqual(
    each((index) => [`many/${path(index)}_mirror.vmd`, mirrored(motion(index))]),
  );
});

test("a motion past the limit is refused without being read", async ({ page }) => {
  const path = join(writeFolder("large", { "large.vmd": dance }), "large.vmd");
  // No browser can read this much into one array, so an attempt would give another message. The file is sparse.
  truncateSync(path, 20 * 2 ** 30);
  await drop(page, path);
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 512 MB");
  truncateSync(path);
});

test("hostile file, model and bone names stay text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const motion = writeMotion({ model: "<script>x</script>", bones: [{ name: "左<img src=x>" }] });
  await give(page, { [`${name}.vmd`]: motion, [`bad${name}.vmd`]: "junk" });
  await page.getByText("1 name swapped").click();
  for (const text of [`${name}.vmd`, `bad${name}.vmd`, "<script>x</script>", "左<img src=x> → 右<img src=x>"]) {
    await expect(page.getByText(text, { exact: true }).first()).toBeVisible();
  }
  await expect(page.locator("main img, main script")).toHaveCount(0);
});

test("a model's package joins the job at hand, and its sample pose does not replace it", async ({ page }) => {
  await give(page, { "dance.vmd": dance });
  await expect(downloadLink(page)).toBeVisible();
  await drop(
    page,
    writeFolder("dancer", { "dancer.pmx": model, "poses/hello.vpd": pose, "history.txt": "2018 01 02" }),
  );
  await expect(page.locator(".settings")).toContainText("dancer.pmx");
  expect(await download(page)).toEqual({ name: "dance_mirror.vmd", bytes: mirrored(dance, { model }) });
});

test("Back returns from a job to the first screen", async ({ page }) => {
  await give(page, { "dance.vmd": dance });
  await expect(downloadLink(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Drop files here" })).toBeVisible();
});
