import { writeMotion } from "../support/motion.js";
import { colors, expectPicture, seek, spots, visibleArea } from "./preview/picture.js";
import { expect, give, test } from "./support/test.js";

/** The counts that end a motion after its last light key, and after its last camera key. */
const [afterLights, afterCameras] = [8, 12];

async function giveScene(page, motion) {
  await give(page, { "scene.vmd": motion });
  await page.getByRole("checkbox", { name: "Mirror the camera too" }).check();
}

test("a light from one side shades the other, and its mirror the opposite way", async ({ page }) => {
  await giveScene(page, writeMotion({ lights: [{ direction: [1, 0, 0.1] }] }));
  const face = { lit: [241, 239, 247] };
  const sides = ([original, mirrored]) => {
    expect(original.lit.area).toBeGreaterThan(visibleArea);
    expect(original.lit.x).toBeLessThan(-2);
    expect(mirrored.lit.x).toBeGreaterThan(2);
  };
  await expectPicture(page, sides, face, [1]);
});

test("a light's colour blends between its keys", async ({ page }) => {
  const motion = Buffer.from(writeMotion({ lights: [0, 30].map((frame) => ({ frame, direction: [0, 0, 1] })) }));
  // The last key's red, before its green, blue and direction.
  motion.writeFloatLE(0, motion.length - afterLights - 24);
  await giveScene(page, motion);
  const [red, ...rest] = colors.left;
  await seek(page, 15);
  await expectPicture(page, ([{ dimmed }]) => expect(dimmed.area).toBeGreaterThan(visibleArea), {
    dimmed: [red / 2, ...rest],
  });
});

test("with perspective off, a dancer who steps back keeps their size", async ({ page }) => {
  const bones = [{ name: "全ての親" }, { name: "全ての親", frame: 1, position: [0, 0, 40] }];
  const motion = writeMotion({ bones, cameras: [{}, { frame: 2 }] });
  // The last key's last byte.
  motion[motion.length - afterCameras - 1] = 1;
  await giveScene(page, motion);
  const [near] = await spots(page);
  const share = ([{ left }]) => left.area / near.left.area;
  await seek(page, 1);
  await expectPicture(page, (panes) => expect(share(panes)).toBeLessThan(0.4));
  await seek(page, 2);
  await expectPicture(page, (panes) => expect(share(panes)).toBeCloseTo(1, 0.5));
});
