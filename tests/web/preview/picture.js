import { expect } from "../support/test.js";

/** The mannequin's left limbs, its right limbs, and the path behind it. */
export const colors = { left: [244, 121, 95], right: [47, 181, 189], path: [237, 140, 26] };

/** The share of its colour that a surface shows in the light, and in the toon shade. */
const litOrShaded = [1, 205 / 255];

export const view = (page) => page.getByRole("application", { name: "3D preview" });

export async function drawn(page) {
  await view(page).scrollIntoViewIfNeeded();
  await expect(page.locator(".preview")).toHaveAttribute("aria-busy", "false");
}

/** Runs in the page, which can decode a PNG. */
async function findSpots({ png, palette, panes, brightnesses }) {
  const picture = await createImageBitmap(new Blob([png]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const [width, height] = [Math.floor(picture.width / panes), picture.height];
  const tolerance = 4;
  return Array.from({ length: panes }, (_, pane) => {
    const { data } = context.getImageData(pane * width, 0, width, height);
    const spot = (color) => {
      let [area, x, y] = [0, 0, 0];
      for (let pixel = 0; pixel < width * height; pixel++) {
        const matches = (brightness) =>
          color.every((value, channel) => Math.abs(data[4 * pixel + channel] - value * brightness) < tolerance);
        if (brightnesses.some(matches)) {
          area++;
          x += pixel % width;
          y += Math.floor(pixel / width);
        }
      }
      return { area, x: x / area + 0.5 - width / 2, y: height / 2 - y / area };
    };
    return Object.fromEntries(Object.entries(palette).map(([name, color]) => [name, spot(color)]));
  });
}

/** For each pane, the `area` of each colour on the screen and its centre: pixels right of and above the middle. */
export async function spots(page, palette = colors, brightnesses = litOrShaded) {
  await drawn(page);
  const png = new Uint8Array(await view(page).screenshot({ caret: "initial" }));
  const panes = await page.locator(".preview-panes > *").count();
  return page.evaluate(findSpots, { png, palette, panes, brightnesses });
}

/** Waits until `check`, which is given the spots, passes. */
export const expectPicture = (page, check, ...looks) =>
  expect(async () => check(await spots(page, ...looks))).toPass({ timeout: 30_000 });

/** Pixels. */
const samePlace = 3;
/** Square pixels: more than stray edges. */
export const visibleArea = 100;

export function expectMirrorImages([original, mirrored]) {
  for (const [one, other] of [
    [original.left, mirrored.right],
    [original.right, mirrored.left],
  ]) {
    expect(one.area).toBeGreaterThan(visibleArea);
    expect(Math.abs(other.area / one.area - 1)).toBeLessThan(0.1);
    expect(Math.hypot(one.x + other.x, one.y - other.y)).toBeLessThan(samePlace);
  }
}

export const seek = (page, frame) => page.getByRole("slider", { name: "Frame", exact: true }).fill(String(frame));
