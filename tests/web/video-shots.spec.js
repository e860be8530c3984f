import { expect, test } from "./support/test.js";
import { openLab } from "./video/open-lab.js";

test.beforeEach(({ page, site }) => openLab(page, site));

const frames = (count, frame) => Array.from({ length: count }, (_, index) => frame(index));
const ramp = (index, from, to) => Math.min(1, Math.max(0, (index - from) / (to - from)));

/** Scans a film at 30 frames a second, each given as the settings of its room and of its dancer. */
const scan = (page, script) =>
  page.evaluate(async (script) => {
    const draw = (pen, index) => {
      lab.drawRoom(pen, script[index]);
      lab.drawPillar(pen, { x: 0.5, ...script[index] });
    };
    return lab.scanned(await lab.makeFilm({ times: lab.evenTimes(script.length), draw }), { workers: 2 });
  }, script);

test("a cut is the first frame of the new shot, where the dancer is found afresh", async ({ page }) => {
  const script = frames(45, (i) => (i < 15 ? { x: 0.2 } : i < 30 ? { seed: 2, x: 0.8, tall: 0.3 } : { x: 0.4 }));
  expect(await scan(page, script)).toMatchObject({
    cuts: [expect.closeTo(0.5, 3), expect.closeTo(1, 3)],
    cameraMoves: [],
    xs: script.map(({ x }) => expect.closeTo(x, 1.5)),
  });
});

test("a dancer who leaps across an unchanged room marks a cut", async ({ page }) => {
  const { cuts, xs } = await scan(
    page,
    frames(30, (i) => ({ x: i < 15 ? 0.2 : 0.8 })),
  );
  expect(cuts).toEqual([xs.findIndex((x) => x > 0.5) / 30].map((time) => expect.closeTo(time, 3)));
});

for (const [name, frame] of Object.entries({
  "a large, fast dancer": (i) => ({ x: 0.5 + 0.25 * Math.sin(i / 6), tall: 0.9 }),
  "strobing lights": (i) => ({ light: i % 6 < 3 ? 0.35 : 1.3 }),
  "a white flash and a blackout": (i) => ({ light: i === 10 ? 9 : i > 20 && i < 40 ? 0 : 1 }),
  "a flash of another picture": (i) => (i === 20 || i === 21 ? { seed: 2, tall: 0 } : {}),
  "a screen that changes behind the dancer": (i) => ({ seed: i < 20 ? 1 : 2 }),
})) {
  test(`${name}: neither a cut nor a move`, async ({ page }) => {
    expect(await scan(page, frames(50, frame))).toMatchObject({ cuts: [], cameraMoves: [] });
  });
}

for (const [name, frame] of Object.entries({
  pan: (i) => ({ pan: 0.15 * ramp(i, 30, 60) }),
  "whip pan": (i) => ({ pan: 0.9 * ramp(i, 30, 60) }),
  zoom: (i) => ({ zoom: 1 + 0.25 * ramp(i, 30, 60) }),
})) {
  test(`a ${name} is marked from about its start to about its end`, async ({ page }) => {
    const within = (time) => expect.closeTo(time, 0.2);
    expect(await scan(page, frames(90, frame))).toMatchObject({
      cuts: [],
      cameraMoves: [{ from: within(1), to: within(2) }],
    });
  });
}

test("a fixed camera comes out exactly fixed, and a zoom as it was, across the workers' stretches", async ({
  page,
}) => {
  const fixed = await scan(
    page,
    frames(120, (i) => ({ x: 0.5 + 0.2 * Math.sin(i / 9) })),
  );
  expect(fixed.cameras).toEqual(frames(120, () => [0, 0, 0, 1]));
  const { cameras } = await scan(
    page,
    frames(120, (i) => ({ zoom: 1 + i / 400 })),
  );
  const near = (value) => expect.closeTo(value, 2);
  expect(cameras).toEqual(frames(120, (i) => [near(0), near(0), near(0), near(1 + i / 400)]));
});

test("a slow pan is marked too", async ({ page }) => {
  const [{ from, to }] = (
    await scan(
      page,
      frames(120, (i) => ({ pan: i / 2500 })),
    )
  ).cameraMoves;
  expect(to - from).toBeGreaterThan(3);
});
