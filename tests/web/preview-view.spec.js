import { writeMotion } from "../support/motion.js";
import { drawn, expectPicture, spots, view } from "./preview/picture.js";
import { expect, give, test } from "./support/test.js";

test.beforeEach(async ({ page }) => {
  await give(page, { "still.vmd": writeMotion({ bones: [{ name: "左腕", frame: 30 }] }) });
  await drawn(page);
});

/** From behind, the mannequin's left is on the viewer's left. */
const seenFromBehind = (expected) => (panes) =>
  expect(panes.map(({ left, right }) => left.x < right.x)).toEqual(panes.map(() => expected));

const largerThan = (before) => (panes) => expect(panes[0].left.area).toBeGreaterThan(1.2 * before.left.area);

async function middleOf(page) {
  const { x, y, width, height } = await view(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("keys orbit both panes together, zoom, and reset the view", async ({ page }) => {
  for (let turn = 0; turn < 12; turn++) {
    await view(page).press("ArrowLeft");
  }
  await expectPicture(page, seenFromBehind(true));
  await view(page).press("Home");
  await expectPicture(page, seenFromBehind(false));
  const [before] = await spots(page);
  await view(page).press("+");
  await expectPicture(page, largerThan(before));
});

test("the mouse orbits, and its wheel zooms only once the view is in use", async ({ page }) => {
  const { x, y } = await middleOf(page);
  const pageKeepsWheel = () =>
    view(page).evaluate((canvas) => canvas.dispatchEvent(new WheelEvent("wheel", { cancelable: true })));
  expect(await pageKeepsWheel()).toBe(true);
  await page.mouse.move(x - 190, y);
  await page.mouse.down();
  await page.mouse.move(x + 190, y);
  await page.mouse.up();
  await expectPicture(page, seenFromBehind(true));
  const [before] = await spots(page);
  await page.mouse.wheel(0, -120);
  await expectPicture(page, largerThan(before));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 640 }, hasTouch: true });

  /** Each finger is its x and y at the start, then at the end, from the middle of the view. */
  async function swipe(page, ...fingers) {
    const { x, y } = await middleOf(page);
    const browser = await page.context().newCDPSession(page);
    const steps = 5;
    for (let step = 0; step <= steps; step++) {
      const along = (from, to) => from + ((to - from) * step) / steps;
      const touchPoints = fingers.map(([x0, y0, x1, y1], id) => ({ id, x: x + along(x0, x1), y: y + along(y0, y1) }));
      await browser.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a sideways swipe orbits, a pinch zooms, and an upward swipe scrolls the page", async ({ page }) => {
    await swipe(page, [-160, 0, 160, 0]);
    await expectPicture(page, seenFromBehind(true));
    const [before] = await spots(page);
    await swipe(page, [0, -50, 0, -65], [0, 50, 0, 65]);
    await expectPicture(page, largerThan(before));
    const scrolled = () => page.evaluate(() => scrollY);
    const start = await scrolled();
    await swipe(page, [0, 60, 0, -60]);
    await expect.poll(scrolled).toBeGreaterThan(start);
  });
});
