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
  for await (const { time, thumbnail } of film.frames(start, end)) {
    const bits = [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => thumbnail.data[4 * (12 * bit + 6)] >> 7);
    frames.push({ number: Number.parseInt(bits.join(""), 2), time });
  }
  return frames;
}

/** A phone's rates, with a stall in the middle. */
const unevenTimes = Array.from({ length: 100 }, (_, i) => (i < 40 ? i / 60 : i < 70 ? i / 24 : 1.5 + i / 30));
const numbered = (times) => times.map((time, number) => ({ number, time: expect.closeTo(time, 2.7) }));

for (const container of ["mp4", "mov", "webm"]) {
  test(`every frame of a variable-rate ${container} comes once, with its own time`, async ({ page }) => {
    expect(await page.evaluate(readNumberedFilm, { times: unevenTimes, container })).toEqual(numbered(unevenTimes));
  });
}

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
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(picture, -x, -y);
        const sizes = [film.facts, picture].flatMap(({ width, height }) => [width, height]);
        return { sizes, isMarkThere: pen.getImageData(0, 0, 1, 1).data[0] > 200 };
      },
      [rotation, x, y],
    );
    expect(seen).toEqual({ sizes: [width, height, width, height], isMarkThere: true });
  });
}

test("a film that is cut short says so, and keeps the frames before the break", async ({ page }) => {
  const { failure, times } = await page.evaluate(async () => {
    const draw = (pen, index) => {
      lab.drawRoom(pen, { pan: index / 200 });
      lab.drawPillar(pen, { x: 0.5 });
    };
    const file = await lab.makeFilm({ times: lab.evenTimes(120), draw });
    return lab.scanned(file.slice(0, file.size / 2));
  });
  expect(failure).toBe("damaged");
  expect(times.length).toBeGreaterThan(10);
});
