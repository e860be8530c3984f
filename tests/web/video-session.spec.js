import { expect, test } from "./support/test.js";
import { openLab } from "./video/open-lab.js";

const count = 60;
const each = (value, length = count) => Array.from({ length }, (_, index) => value(index));
const at = (x) => (x === null ? null : expect.closeTo(x, 1.5));

/** Makes the page's global `session` on a film of pillars, and `scans` the number of frames it has scanned. */
async function stage(page, script) {
  await page.evaluate(async (script) => {
    const draw = (pen, index) => {
      lab.drawRoom(pen);
      for (const pillar of script[index]) {
        lab.drawPillar(pen, pillar);
      }
    };
    globalThis.scans = 0;
    const onFrame = () => ++globalThis.scans === globalThis.stopAfter && session.stop();
    globalThis.session = lab.sessionOn(await lab.makeFilm({ times: lab.evenTimes(script.length), draw }), { onFrame });
  }, script);
}

async function after(page, act) {
  await page.evaluate(act);
  await page.waitForFunction(() => !session.isBusy.value);
  return page.evaluate(() => ({ ...lab.summaryOf(session), scans }));
}

const pair = each((i) => [
  { x: 0.2 + i / 600, tall: 0.6 },
  { x: 0.8 - i / 600, tall: 0.4 },
]);
const pathOf = (who) => pair.map((pillars) => at(pillars[who].x));

test.beforeEach(({ page, site }) => openLab(page, site));

test("the largest person is followed, even when a larger one comes in", async ({ page }) => {
  await stage(
    page,
    pair.map((pillars, i) => (i < 20 ? pillars : [...pillars, { x: 0.5, tall: 0.8 }])),
  );
  expect((await after(page, () => session.resume())).xs).toEqual(pathOf(0));
});

for (const [other, script] of Object.entries({
  "a twin who was there all along": (i) => [{ x: 0.55 }, ...(i < 20 || i >= 40 ? [{ x: 0.3, tall: 0.55 }] : [])],
  "a stranger who steps in": (i) => [i < 20 || i >= 40 ? { x: 0.3 } : { x: 0.42, colour: "blue" }],
})) {
  test(`while the dancer is hidden, ${other} is not followed`, async ({ page }) => {
    await stage(page, each(script));
    const { xs, cuts } = await after(page, () => session.resume());
    expect(xs).toEqual(each((i) => at(i < 20 || i >= 40 ? 0.3 : null)));
    expect(cuts).toEqual([]);
  });
}

test("the real detector, which slides onto someone who passes in front, is brought back", async ({ page }) => {
  const { xs } = await page.evaluate(async () => {
    const draw = (pen, index) => {
      lab.drawRoom(pen);
      lab.drawDoll(pen, { x: 0.5 });
      if (index > 1) {
        lab.drawDoll(pen, { x: 0.25 + index / 100, shirt: "#36b" });
      }
    };
    const film = await lab.makeFilm({ times: lab.evenTimes(55, 25), width: 640, height: 360, draw });
    return lab.scanned(film, { detector: await lab.loadMediaPipe(location.href, () => {}) });
  });
  expect(xs.at(-1)).toEqual(at(0.5));
  expect(xs.filter((x) => x !== null && Math.abs(x - 0.5) > 0.1)).toEqual([]);
});

test("a click in mid-film follows that person to both ends, and can be undone", async ({ page }) => {
  await stage(page, pair);
  await after(page, () => session.resume());
  expect((await after(page, () => session.pick(1.4, { x: 0.73, y: 0.45 }))).xs).toEqual(pathOf(1));
  expect((await after(page, () => session.swapTakes())).xs).toEqual(pathOf(0));
});

test("a click on nobody or on the same dancer changes nothing", async ({ page }) => {
  await stage(page, pair);
  const before = await after(page, () => session.resume());
  expect(await after(page, () => session.pick(1, { x: 0.5, y: 0.1 }))).toEqual({ ...before, failure: "nobody_there" });
  expect(await after(page, () => session.pick(1, { x: 0.25, y: 0.5 }))).toEqual(before);
});

test("stopping keeps what is done, and resuming scans only the rest", async ({ page }) => {
  await stage(page, pair);
  await page.evaluate("globalThis.stopAfter = 25");
  expect((await after(page, () => session.resume())).xs).toEqual(pathOf(0).slice(0, 25));
  expect(await after(page, () => session.resume())).toMatchObject({ xs: pathOf(0), scans: count + 1 });
});

test("trimming and widening again detect nothing anew", async ({ page }) => {
  await stage(page, pair);
  const whole = await after(page, () => session.resume());
  const part = await after(page, () => session.trim({ from: 0.51, to: 1.01 }));
  expect(part).toMatchObject({ times: whole.times.slice(15, 31), scans: count });
  expect(await after(page, () => session.trim(session.facts.value.span))).toEqual(whole);
});

test("the saved file holds the size and the film's own times, and nulls where nobody was found", async ({ page }) => {
  await stage(page, [[], [{ x: 0.25 }], [{ x: 0.25 }], [{ x: 0.25 }]]);
  await after(page, () => session.resume());
  const saved = await page.evaluate(() =>
    lab.savedKeypoints(session.result.value, session.facts.value, "a.mp4").text(),
  );
  const { frames, ...head } = JSON.parse(saved);
  const form = { format: "sugatami-keypoints", version: 1, layout: "mediapipe-33" };
  expect(head).toEqual({ ...form, width: 320, height: 180, cuts: [], cameraMoves: [] });
  expect(frames.map(({ time }) => time)).toEqual(each((i) => expect.closeTo(i / 30, 5), 4));
  expect(frames[0]).toEqual({ time: 0, image: null, world: null });
  expect(frames[3].image.slice(3 * 23, 3 * 24)).toEqual([at(0.266), at(0.5), 1]);
  expect(frames[3].world.slice(3 * 11, 3 * 12)).toEqual([0.17, -0.5, 0]);
});
