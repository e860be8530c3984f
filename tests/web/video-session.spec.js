import { expect, test } from "./support/test.js";
import { openLab } from "./video/open-lab.js";

const count = 60;
const each = (value, length = count) => Array.from({ length }, (_, index) => value(index));
const at = (x) => (x === null ? null : expect.closeTo(x, 1.5));

/** Makes the page's global `session` on a `film` of pillars, and counts its `scans` in all and `byWorker`. */
async function stage(page, script, { workers = 1, rate = 30 } = {}) {
  await page.evaluate(
    async ([script, workers, rate]) => {
      const draw = (pen, index) => {
        lab.drawRoom(pen);
        for (const pillar of script[index]) {
          lab.drawPillar(pen, pillar);
        }
      };
      const film = await lab.makeFilm({ times: lab.evenTimes(script.length, rate), draw });
      const onFrame = (_, worker) => {
        byWorker[worker]++;
        return ++globalThis.scans === globalThis.stopAfter && session.stop();
      };
      globalThis.reopen = () => {
        Object.assign(globalThis, { scans: 0, byWorker: Array(workers).fill(0) });
        globalThis.session = lab.sessionOn(film, { onFrame, workers, store: lab.progressStoreFor(film) });
      };
      reopen();
    },
    [script, workers, rate],
  );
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
    return lab.scanned(film, { detector: await lab.realDetector() });
  });
  expect(xs.at(-1)).toEqual(at(0.5));
  expect(xs.filter((x) => x !== null && Math.abs(x - 0.5) > 0.1)).toEqual([]);
});

test("a click in mid-film follows that person to both ends, and can be undone", async ({ page }) => {
  await stage(page, pair);
  await after(page, () => session.resume());
  expect((await after(page, () => session.pick(1.4, { x: 0.73, y: 0.45 }))).xs).toEqual(pathOf(1));
  expect((await after(page, () => session.swapDancers())).xs).toEqual(pathOf(0));
});

test("a click on nobody or on the same dancer changes nothing", async ({ page }) => {
  await stage(page, pair);
  const before = await after(page, () => session.resume());
  expect(await after(page, () => session.pick(1, { x: 0.5, y: 0.1 }))).toEqual({ ...before, problem: "nobody_there" });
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
  const form = { format: "sugatami-keypoints", version: 2, layout: "mediapipe-33" };
  expect(head).toEqual({ ...form, width: 320, height: 180, cuts: [], cameraMoves: [], cameraFov: 64 });
  expect(frames.map(({ time }) => time)).toEqual(each((i) => expect.closeTo(i / 30, 5), 4));
  expect(frames[0]).toEqual({ time: 0, image: null, world: null, camera: [0, 0, 0, 1] });
  expect(frames[3].image.slice(3 * 23, 3 * 24)).toEqual([at(0.266), at(0.5), 1]);
  expect(frames[3].world.slice(3 * 11, 3 * 12)).toEqual([0.17, -0.5, 0]);
});

test("a doubtful first find does not decide who the dancer is", async ({ page }) => {
  // The detector sees her upside down, aside and in the wrong colours, and then not at all.
  await stage(
    page,
    each((i) => (i < 12 ? [{ x: 0.7, colour: "yellow" }] : i < 15 ? [] : [{ x: 0.45, colour: "blue" }])),
  );
  expect(await after(page, () => session.resume())).toMatchObject({
    xs: each((i) => at(i < 15 ? null : 0.45)),
    cuts: [],
  });
});

test("a dancer who is hardly ever found is reported as such", async ({ page }) => {
  await stage(
    page,
    each((i) => (i < 4 ? [{ x: 0.5 }] : [])),
  );
  expect((await after(page, () => session.resume())).problem).toBe("barely_seen");
});

test("a double click follows that person through the whole film", async ({ page }) => {
  await stage(page, pair);
  await after(page, () => session.resume());
  for (const [who, x] of [
    [1, 0.73],
    [0, 0.27],
  ]) {
    const { xs } = await after(
      page,
      `session.pick(1.4, { x: ${x}, y: 0.45 });
       new Promise((resolve) => setTimeout(resolve)).then(() => session.pick(1.4, { x: ${x}, y: 0.45 }))`,
    );
    expect(xs).toEqual(pathOf(who));
  }
});

test("clicking the first dancer again after a wrong click detects nothing anew", async ({ page }) => {
  await stage(page, pair);
  await after(page, () => session.resume());
  const { scans } = await after(page, () => session.pick(1.4, { x: 0.73, y: 0.45 }));
  expect(await after(page, () => session.pick(0.5, { x: 0.22, y: 0.5 }))).toMatchObject({ xs: pathOf(0), scans });
});

test.describe("in a film of 30 s", () => {
  test.beforeEach(async ({ page }) => {
    await stage(page, pair, { rate: 2 });
    await page.evaluate("globalThis.stopAfter = 2");
    await after(page, () => session.resume());
  });

  test("a clicked dancer is kept when the range moves far away", async ({ page }) => {
    await after(page, () => session.trim({ from: 0, to: 2 }));
    await after(page, () => session.pick(1, { x: 0.8, y: 0.5 }));
    expect((await after(page, () => session.trim({ from: 25, to: 30 }))).xs).toEqual(pathOf(1).slice(50));
  });

  test("a click far outside the range picks the dancer within it", async ({ page }) => {
    await after(page, () => session.trim({ from: 0, to: 2.1 }));
    expect((await after(page, () => session.pick(28, { x: 0.71, y: 0.5 }))).xs).toEqual(pathOf(1).slice(0, 5));
  });
});

test.describe("with three workers", () => {
  const long = { workers: 3, rate: 6 };
  /** How many seams there are depends on which worker is quickest, so their cost is judged on a longer film. */
  const alone = each((i) => [{ x: 0.2 + i / 600, tall: 0.6 }], 3 * count);
  const ownPath = alone.map(([{ x }]) => at(x));

  test("each detects its share, and few frames twice", async ({ page }) => {
    await stage(page, alone, long);
    const { xs, scans } = await after(page, () => session.resume());
    expect(xs).toEqual(ownPath);
    expect(scans).toBeLessThan(1.4 * alone.length);
    expect(Math.min(...(await page.evaluate(() => byWorker)))).toBeGreaterThan(alone.length / 6);
  });

  test("one that sets out with the dancer's twin is overruled", async ({ page }) => {
    await stage(
      page,
      pair.map((pillars, i) => (i < 10 ? pillars : [...pillars, { x: 0.5, tall: 0.8 }])),
      long,
    );
    expect((await after(page, () => session.resume())).xs).toEqual(pathOf(0));
  });

  test("a click near the end is followed back to the start", async ({ page }) => {
    await stage(
      page,
      pair.map(([first, second]) => [first, { ...second, colour: "blue" }]),
      long,
    );
    await after(page, () => session.resume());
    expect((await after(page, () => session.pick(9, { x: 0.71, y: 0.5 }))).xs).toEqual(pathOf(1));
  });

  test("what all of them had found is still there after a reload", async ({ page }) => {
    await stage(page, alone, long);
    await page.evaluate("globalThis.stopAfter = 120");
    await after(page, () => session.resume());
    const { xs, scans } = await after(page, "stopAfter = 0, reopen(), session.resume()");
    expect(xs).toEqual(ownPath);
    expect(scans).toBeLessThan(0.7 * alone.length);
    expect(await page.evaluate(() => session.wasRestored.value)).toBe(true);
  });

  test("fingers are a second pass, which keeps the body and is not run twice", async ({ page }) => {
    const savedFrames = async () =>
      JSON.parse(await page.evaluate(() => lab.savedKeypoints(session.result.value, session.facts.value, "a").text()))
        .frames;
    await stage(page, pair, long);
    const body = await after(page, () => session.resume());
    const without = await savedFrames();
    const both = await after(page, () => session.setFingers(true));
    expect(both).toEqual({ ...body, scans: body.scans + count });
    const [left, right] = (await savedFrames())[0].hands;
    expect([left.score, left.image.length, left.world.length]).toEqual([0.9, 42, 63]);
    expect(left.image[0]).toBeGreaterThan(right.image[0]);
    await after(page, () => session.setFingers(false));
    expect(await savedFrames()).toEqual(without);
    expect(await after(page, () => session.setFingers(true))).toEqual(both);
  });
});

test("iPhones and iPads keep the networks off the GPU, and start few workers", async ({ page }) => {
  const judge = (userAgent, maxTouchPoints) =>
    page.evaluate((device) => [lab.mayUseGpu(device), lab.workerCount(device)], {
      userAgent,
      maxTouchPoints,
      hardwareConcurrency: 6,
    });
  expect(await judge("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)", 5)).toEqual([false, 2]);
  expect(await judge("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", 5)).toEqual([false, 2]);
  expect(await judge("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", 0)).toEqual([true, 6]);
});
