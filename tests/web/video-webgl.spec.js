import { launchOptions } from "./support/browser.js";
import { expect, give, test } from "./support/test.js";
import { bytesOf, openLab } from "./video/open-lab.js";

test.use({ launchOptions: { ...launchOptions, args: ["--disable-gpu", "--disable-software-rasterizer"] } });

test("a browser without WebGL finds the dancer", async ({ page, site }) => {
  await openLab(page, site);
  const draw = () =>
    lab.makeFilm({ times: lab.evenTimes(4), draw: (pen) => [lab.drawRoom(pen), lab.drawDoll(pen, { x: 0.5 })] });
  await give(page, { "doll.mp4": await bytesOf(page, draw) });
  await expect(page.getByText("Dancer found in 4 of 4 frames")).toBeVisible();
});
