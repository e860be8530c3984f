import { load } from "sugatami";
import { writeMotion } from "../support/motion.js";
import { withoutWebGl } from "./support/browser.js";
import { download, expect, give, test } from "./support/test.js";

test.use(withoutWebGl);

test("without WebGL a note takes the preview's place, and the result still downloads", async ({ page }) => {
  const wave = writeMotion({ bones: [{ name: "左腕" }] });
  await give(page, { "wave.vmd": wave });
  await expect(page.locator(".preview")).toContainText("needs WebGL");
  expect((await download(page)).bytes).toEqual(Buffer.from((await load()).mirror(wave).bytes));
});
