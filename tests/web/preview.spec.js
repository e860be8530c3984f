import { writeMotion, writePose } from "../support/motion.js";
import { drawn, expectMirrorImages, expectPicture, seek, spots, view, visibleArea } from "./preview/picture.js";
import { savedKeypoints } from "./support/clips.js";
import { expect, give, test, trySample } from "./support/test.js";

const raisedArm = { name: "左腕", rotation: [0, 0, 0.8, 0.6] };
/** Pixels. */
const clearly = 10;

function expectLeftArmRaised(panes) {
  expectMirrorImages(panes);
  expect(panes[0].left.y).toBeGreaterThan(panes[0].right.y + clearly);
}

test("the sample and its result are drawn as mirror images", async ({ page }) => {
  await trySample(page, "Mirror a motion");
  await drawn(page);
  await seek(page, 21);
  await expectPicture(page, expectLeftArmRaised);
});

test("the picture follows the playhead", async ({ page }) => {
  await give(page, { "wave.vmd": writeMotion({ bones: [{ name: "左腕" }, { ...raisedArm, frame: 1 }] }) });
  const expectAtRest = ([{ left, right }]) => expect(Math.abs(left.y - right.y)).toBeLessThan(1);
  await expectPicture(page, expectAtRest);
  await page.getByRole("button", { name: "Next frame" }).click();
  await expectPicture(page, expectLeftArmRaised);
  await page.getByRole("application").press(",");
  await expectPicture(page, expectAtRest);
});

test("IK lifts a foot unless it is switched off, in each pane by itself", async ({ page }) => {
  const bones = ["左足ＩＫ", "右足ＩＫ"].map((name) => ({ name, position: [0, 5, 0] }));
  await give(page, { "hop.vmd": writeMotion({ bones, switches: [{ name: "右足ＩＫ", on: false }] }) });
  await expectPicture(page, (panes) => {
    expectMirrorImages(panes);
    expect(panes[0].left.y).toBeGreaterThan(panes[0].right.y + clearly);
  });
});

test("a wink changes eyes when the option is turned on", async ({ page }) => {
  const eyes = { ink: [58, 51, 85] };
  await give(page, { "wink.vmd": writeMotion({ morphs: [{ name: "ウィンク" }] }) });
  const openSides = (expected) => (panes) => expect(panes.map(({ ink }) => Math.sign(ink.x))).toEqual(expected);
  await expectPicture(page, openSides([-1, -1]), eyes);
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await expectPicture(page, openSides([-1, 1]), eyes);
});

const modern = Buffer.from(writeMotion({ bones: [raisedArm] }));
/** The counts of the light, shadow and IK sections. */
const stageCounts = 12;
const kinds = {
  "a pose.vpd": writePose([raisedArm]),
  "an old header.vmd": Buffer.concat([
    Buffer.from("Vocaloid Motion Data file".padEnd(40, "\0")),
    modern.subarray(50, -stageCounts),
  ]),
  "a stray camera record.vmd": Buffer.concat([modern.subarray(0, -stageCounts), Buffer.alloc(61, 7), Buffer.alloc(4)]),
};
for (const [name, bytes] of Object.entries(kinds)) {
  test(`${name} plays`, async ({ page }) => {
    await give(page, { [name]: bytes });
    await expectPicture(page, expectLeftArmRaised);
  });
}

test("a dancer who travels far stays in view", async ({ page }) => {
  await give(page, { "far.vmd": writeMotion({ bones: [{ name: "全ての親", position: [300, 40, 200] }, raisedArm] }) });
  await expectPicture(page, expectLeftArmRaised);
});

test("a camera motion is seen through its camera, until the user leaves it", async ({ page }) => {
  const fromBehind = { target: [8, 10, 0], rotation: [0, Math.PI, 0.2] };
  await give(page, { "camera.vmd": writeMotion({ cameras: [fromBehind] }) });
  await page.getByRole("button", { name: "Mirror the camera too" }).click();
  await expectPicture(page, (panes) => {
    expectMirrorImages(panes);
    expect(panes[0].left.x).toBeGreaterThan(clearly);
    expect(panes[0].left.x).toBeLessThan(panes[0].right.x);
  });
  await page.getByRole("button", { name: "Look through the motion's camera" }).click();
  await expectPicture(page, ([{ left, right }]) => expect(left.x).toBeGreaterThan(right.x));
});

test("changing an option reads the new result, and not the original again", async ({ page }) => {
  await give(page, { "wink.vmd": writeMotion({ morphs: [{ name: "ウィンク" }] }) });
  await drawn(page);
  let readers = 0;
  page.on("worker", () => readers++);
  await page.getByRole("checkbox", { name: "Swap winks" }).check();
  await expect.poll(() => readers).toBeGreaterThan(0);
  await drawn(page);
  expect(readers).toBe(1);
});

test("nothing is drawn while nothing changes", async ({ page }) => {
  await page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.pictures = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.pictures++;
      clear.call(this, mask);
    };
  });
  const picturesInAWhile = () =>
    page.evaluate(async () => {
      const before = window.pictures;
      for (let frame = 0; frame < 60; frame++) {
        await new Promise(requestAnimationFrame);
      }
      return window.pictures - before;
    });
  await give(page, { "wave.vmd": writeMotion({ bones: [{ ...raisedArm, frame: 90 }] }) });
  await drawn(page);
  await expect.poll(picturesInAWhile).toBe(0);
  await page.getByRole("button", { name: "Play" }).click();
  expect(await picturesInAWhile()).toBeGreaterThan(0);
});

test("the picture comes back after the browser takes the graphics memory away", async ({ page }) => {
  await give(page, { "wave.vmd": writeMotion({ bones: [raisedArm] }) });
  await drawn(page);
  await page.getByRole("application").evaluate(async (canvas) => {
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    context.loseContext();
    await next("webglcontextlost");
    context.restoreContext();
    await next("webglcontextrestored");
  });
  await expectPicture(page, expectLeftArmRaised);
});

test("the traced sample travels, and leaves its path on the floor", async ({ page }) => {
  await trySample(page, "Trace a dance");
  const [start] = await spots(page);
  await seek(page, 200);
  await expectPicture(page, ([{ left, path }]) => {
    expect(left.area).toBeGreaterThan(visibleArea);
    expect(path.area).toBeGreaterThan(start.path.area + visibleArea);
  });
});

test("the model, laid over its source, stands where the dancer does", async ({ page }) => {
  const clip = savedKeypoints();
  const frame = 70;
  await give(page, clip);
  await page.getByRole("button", { name: "Lay the model over" }).click();
  await seek(page, frame);
  const { image } = JSON.parse(clip["dance.json"]).frames[frame];
  // The mannequin's colours are on its forearms and shins.
  const middleOf = (points, axis) => points.reduce((sum, point) => sum + image[3 * point + axis], 0) / points.length;
  await page.locator(".preview-stage").evaluate((stage) => stage.style.setProperty("opacity", "1"));
  const { width, height } = await view(page).boundingBox();
  await expectPicture(page, ([{ right }]) => {
    const limbs = [14, 16, 26, 28];
    const apart = Math.hypot(
      right.x - (middleOf(limbs, 0) - 0.5) * width,
      right.y - (0.5 - middleOf(limbs, 1)) * height,
    );
    expect(apart).toBeLessThan(0.06 * height);
  });
});
