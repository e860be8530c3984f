import { launchOptions } from "./support/browser.js";
import { expect, give, test } from "./support/test.js";
import { bytesOf, openLab } from "./video/open-lab.js";

test.use({ launchOptions: { ...launchOptions, args: ["--disable-gpu", "--disable-software-rasterizer"] } });

test("a browser without WebGL is told how to turn it on", async ({ page, site }) => {
  await openLab(page, site);
  const film = await bytesOf(page, () => lab.makeFilm({ times: [0], draw: (pen) => lab.drawRoom(pen) }));
  await give(page, { "room.mp4": film });
  await expect(page.getByRole("alert")).toContainText("Turn on graphics acceleration");
});
