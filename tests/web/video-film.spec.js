import { expect, test } from "./support/test.js";
import { openLab } from "./video/open-lab.js";

test.beforeEach(({ page, site }) => openLab(page, site));

/** In the page: the time of each frame from `start` to `end`, and the number that is painted on it in binary. */
async function readNumberedFilm({ times, container, start = 0, end = 99 }) {
  const draw = (pen, index) => {
    for (let bit = 0; bit < 8; bit++) {
      pen.fillStyle = (index >> bit) & 1 ? "white" : "black";
      pen.fillRect(40 * bit, 0, 40, 180);
    }
  };
  const film = await lab.openFilm(await lab.makeFilm({ times, container, draw }));
  const frames = [];
  for await (const { time, picture } of film.frames(start, end)) {
    const bits = [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => picture.data[4 * (40 * bit + 20)] >> 7);
    frames.push({ number: Number.parseInt(bits.join(""), 2), time });
  }
  return frames;
}

/** A phone's rates, with a stall in the middle. */
const unevenTimes = Array.from({ length: 100 }, (_, i) => (i < 40 ? i / 32 : i < 70 ? i / 24 : 1.5 + i / 30));
const numbered = (times) => times.map((time, number) => ({ number, time: expect.closeTo(time, 2.7) }));

for (const container of ["mp4", "mov", "webm"]) {
  test(`every frame of a variable-rate ${container} comes once, with its own time`, async ({ page }) => {
    expect(await page.evaluate(readNumberedFilm, { times: unevenTimes, container })).toEqual(numbered(unevenTimes));
  });
}

for (const container of ["mp4", "webm"]) {
  test(`of a fast ${container}, only the frames that a motion needs come, wherever a part starts`, async ({ page }) => {
    const times = Array.from({ length: 61 }, (_, index) => index / 60);
    const needed = numbered(times).filter(({ number }) => number % 2 === 0);
    expect(await page.evaluate(readNumberedFilm, { times, container })).toEqual(needed);
    expect(await page.evaluate(readNumberedFilm, { times, container, start: 0.52 })).toEqual(needed.slice(16));
  });
}

test("a film ends where its edit list does", async ({ page }) => {
  const { span, last } = await page.evaluate(async () => {
    const whole = await lab.makeFilm({
      times: lab.evenTimes(40, 10),
      container: "mov",
      draw: (pen) => lab.drawRoom(pen),
    });
    const film = await lab.openFilm(await lab.withEditList(whole, 1.5));
    return { span: film.facts.span, last: (await Array.fromAsync(film.frames(0, film.facts.span.to))).at(-1).time };
  });
  expect([span, last]).toEqual([{ from: 0, to: 1.5 }, expect.closeTo(1.4, 3)]);
});

test("a film that starts late keeps its own clock", async ({ page }) => {
  const times = [5, 5.04, 5.08];
  expect(await page.evaluate(readNumberedFilm, { times, container: "webm" })).toEqual(numbered(times));
});

test("a part runs from the frame on show at its start to the one at its end, either way", async ({ page }) => {
  const [early, late] = [unevenTimes[5] + 0.005, unevenTimes[90] + 0.005];
  const read = (start, end) => page.evaluate(readNumberedFilm, { times: unevenTimes, start, end });
  const part = numbered(unevenTimes).slice(5, 91);
  expect(await read(early, late)).toEqual(part);
  expect(await read(late, early)).toEqual(part.toReversed());
  expect(await read(late, 0)).toEqual(numbered(unevenTimes).slice(0, 91).reverse());
});

for (const [rotation, width, height, x, y] of [
  [0, 320, 180, 0, 0],
  [90, 180, 320, 179, 0],
  [180, 320, 180, 319, 179],
  [270, 180, 320, 0, 319],
]) {
  test(`a film turned by ${rotation} degrees comes upright`, async ({ page }) => {
    const seen = await page.evaluate(
      async ([rotation, x, y]) => {
        const draw = (pen) => Object.assign(pen, { fillStyle: "white" }).fillRect(0, 0, 40, 40);
        const film = await lab.openFilm(await lab.makeFilm({ times: [0], rotation, draw }));
        const { picture } = (await film.frames(0, 1).next()).value;
        const sizes = [film.facts, picture].flatMap(({ width, height }) => [width, height]);
        return { sizes, isMarkThere: picture.data[4 * (y * picture.width + x)] > 200 };
      },
      [rotation, x, y],
    );
    expect(seen).toEqual({ sizes: [width, height, width, height], isMarkThere: true });
  });
}

/** In the page: scans what is left of a film of 3 s. */
async function scanCutFilm({ container, share }) {
  const draw = (pen, index) => {
    lab.drawRoom(pen, { pan: index / 200 });
    lab.drawPillar(pen, { x: 0.5 });
  };
  const file = await lab.makeFilm({ times: lab.evenTimes(90), container, draw });
  return lab.scanned(file.slice(0, share * file.size), { workers: 2 });
}

for (const [container, share] of [
  ["mp4", 0.5],
  ["mp4", 0.95],
  ["fragmented", 0.7],
  ["webm", 0.7],
]) {
  test(`${share} of a ${container} film says so, and keeps the frames before the break`, async ({ page }) => {
    const { problem, times } = await page.evaluate(scanCutFilm, { container, share });
    expect(problem).toBe("damaged");
    expect(times.length).toBeGreaterThan(90 * share - 20);
  });
}

test("the good part of a film that is damaged in the middle is detected once it is trimmed to", async ({ page }) => {
  const [whole, part] = await page.evaluate(async () => {
    const draw = (pen) => [lab.drawRoom(pen), lab.drawPillar(pen, { x: 0.5 })];
    const bytes = new Uint8Array(await (await lab.makeFilm({ times: lab.evenTimes(90), draw })).arrayBuffer());
    const keyFrames = [...bytes.keys()].filter((at) => [0x9d, 0x01, 0x2a].every((mark, i) => bytes[at + i] === mark));
    bytes.fill(255, keyFrames[2] - 2, keyFrames[2] + 200);
    const session = lab.sessionOn(new Blob([bytes]));
    await session.resume();
    const before = lab.summaryOf(session);
    session.trim({ from: 2.01, to: 3 });
    await new Promise((resolve) => session.isBusy.subscribe((isBusy) => isBusy || resolve()));
    return [before, lab.summaryOf(session)];
  });
  expect(whole.problem).toBe("undecodable");
  expect([part.problem, part.times.length]).toEqual([undefined, 30]);
});
