import { zipSync } from "fflate";
import { writeMotion } from "../support/motion.js";
import { writePmx } from "../support/pmx.js";
import { handmadeZip } from "../support/zip.js";
import { expectMirrorImages, expectPicture, visibleArea } from "./preview/picture.js";
import { expect, give, test } from "./support/test.js";

const palette = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255] };

/** Pictures of one pixel. */
function bmp([red, green, blue]) {
  const bytes = Buffer.alloc(58);
  bytes.write("BM");
  const fields = { 2: bytes.length, 10: 54, 14: 40, 18: 1, 22: 1, 26: 1, 28: 24, 54: blue, 55: green, 56: red };
  return Object.assign(bytes, fields);
}
const tga = ([red, green, blue]) =>
  Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, blue, green, red, 0]);

/** An uncompressed DDS, one pixel wide. `masks` are of red, green, blue and alpha. */
function dds(bits, masks, ...pixels) {
  const bytes = Buffer.alloc(128 + (bits / 8) * pixels.length);
  bytes.write("DDS ");
  const header = { 4: 124, 8: 0x1007, 12: pixels.length, 16: 1, 76: 32, 80: masks[3] ? 0x41 : 0x40, 88: bits };
  for (const [offset, value] of [...Object.entries(header), ...masks.map((mask, index) => [92 + 4 * index, mask])]) {
    bytes.writeUInt32LE(value, Number(offset));
  }
  for (const [index, pixel] of pixels.entries()) {
    bytes.writeUIntLE(pixel, 128 + (bits / 8) * index, bits / 8);
  }
  return bytes;
}

/** Longer than a motion's 15 bytes. */
const longName = "とても長い名前のボーン";
const bones = [
  { name: "センター", position: [0, 8, 0] },
  { name: longName, parent: "センター", position: [0, 9, 0] },
];
const modelWith = (...textures) =>
  writePmx({
    bones,
    boards: textures.map((texture, index) => ({ bone: longName, x: -2, y: 5 * index, size: 4, texture })),
  });
const sidestep = writeMotion({ bones: [{ name: longName, position: [2, 0, 0] }] });

test("a model wears its textures, however their paths and extensions are spelt", async ({ page }) => {
  const zip = zipSync({
    "doll/doll.pmx": modelWith("TEX\\Skin.BMP", ".\\tex\\\\服.tga", "shine.spa"),
    "doll/tex/skin.bmp": bmp(palette.red),
    "doll/other/skin.bmp": bmp([0, 0, 0]),
    "doll/tex/服.TGA": tga(palette.green),
    "doll/shine.spa": tga(palette.blue),
    "step.vmd": sidestep,
  });
  await give(page, { "doll.zip": zip });
  const allShown = (panes) => {
    for (const { area } of panes.flatMap(Object.values)) {
      expect(area).toBeGreaterThan(visibleArea);
    }
  };
  await expectPicture(page, allShown, palette);
  await expect(page.locator(".preview-note")).toBeEmpty();
});

for (const [format, bits, masks] of [
  ["A8R8G8B8", 32, [0xff0000, 0xff00, 0xff, 0xff000000]],
  ["X8B8G8R8", 32, [0xff, 0xff00, 0xff0000, 0]],
  ["R5G6B5", 16, [0xf800, 0x7e0, 0x1f, 0]],
]) {
  test(`an uncompressed ${format} DDS has its colours, the right way up`, async ({ page }) => {
    const [red, green] = masks.map((mask) => Array(8).fill(mask + masks[3]));
    await give(page, {
      "doll.pmx": modelWith("a.dds"),
      "a.dds": dds(bits, masks, ...red, ...green),
      "a.vmd": sidestep,
    });
    await expectPicture(page, ([{ red, green }]) => expect(red.y).toBeGreaterThan(green.y + 20), palette);
  });
}

test("textures that come later, in a zip, join the model", async ({ page }) => {
  await give(page, { "doll.pmx": modelWith("tex/a.bmp"), "step.vmd": sidestep });
  await expect(page.locator(".preview-note")).toContainText("1 texture not found");
  await give(page, { "tex.zip": zipSync({ "tex/a.bmp": bmp(palette.red) }) });
  await expectPicture(page, ([{ red }]) => expect(red.area).toBeGreaterThan(visibleArea), palette);
});

test("a bone whose name is cut short in the motion still moves", async ({ page }) => {
  await give(page, { "doll.pmx": modelWith("a.bmp"), "a.bmp": bmp(palette.red), "step.vmd": sidestep });
  const stepped = ([original, mirrored]) => {
    expect(original.red.x).toBeGreaterThan(20);
    expect(mirrored.red.x).toBeLessThan(-20);
  };
  await expectPicture(page, stepped, palette);
});

test("missing and broken textures cost no request, and the rest are shown", async ({ page, context }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await give(page, {
    "doll.pmx": modelWith("a.bmp", "lost.png", "lost.ktx2", "broken.png", "broken.bmp", "broken.dds"),
    "a.bmp": bmp(palette.red),
    "broken.png": "",
    "broken.bmp": "BM",
    "broken.dds": "DDS ",
    "step.vmd": sidestep,
  });
  await expectPicture(page, ([{ red }]) => expect(red.area).toBeGreaterThan(visibleArea), palette);
  await expect(page.locator(".preview-note")).toContainText("2 textures not found");
  expect(requested.filter((url) => url.includes("lost"))).toEqual([]);
});

test("the mannequin stands in for a model with nothing to draw", async ({ page }) => {
  await give(page, { "bones.pmx": modelWith(), "step.vmd": sidestep });
  await expectPicture(page, expectMirrorImages);
  await expect(page.locator(".preview-note")).toContainText("cannot show bones.pmx");
});

test("a model whose zip has GBK names finds its texture once that code page is chosen", async ({ page }) => {
  const zip = handmadeZip([
    { name: "doll.pmx", data: modelWith("贴图\\脸.bmp") },
    { name: Buffer.concat([Buffer.from("ccf9cdbc2fc1b3", "hex"), Buffer.from(".bmp")]), data: bmp(palette.red) },
  ]);
  await give(page, { "doll.zip": zip, "step.vmd": sidestep });
  await expect(page.locator(".preview-note")).toContainText("1 texture not found");
  await page.getByRole("combobox", { name: "Language of the zip" }).selectOption("gbk");
  await expectPicture(page, ([{ red }]) => expect(red.area).toBeGreaterThan(visibleArea), palette);
});
