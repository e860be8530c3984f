import axe from "axe-core";
import { writeDance, writeMotion } from "../support/motion.js";
import { normalised, twoPeople } from "./support/clips.js";
import { download, downloadLink, expect, give, test } from "./support/test.js";

async function expectNoSeriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 340],
]) {
  test(`no state has a serious axe finding or scrolls sideways: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectNoSeriousFindings(page);

    await give(page, {
      "dance.vmd": writeDance(20_000),
      "camera.vmd": writeMotion({ cameras: [{}] }),
      "empty.vmd": "",
    });
    await expect(page.locator(".preview[aria-busy=false]")).toBeVisible();
    await page.getByText("names swapped").click();
    await expectNoSeriousFindings(page);

    await give(page, normalised());
    await expect(page.getByRole("spinbutton", { name: "Video width" })).toBeVisible();
    await expectNoSeriousFindings(page);

    await give(page, { ...twoPeople(), "dance.vmd": writeDance(1000) });
    await expect(downloadLink(page)).toBeVisible();
    await page.getByText("Advanced settings", { exact: true }).click();
    await page.getByRole("checkbox", { name: "Overlay" }).check();
    await expect(page.locator(".floor-plan .overlay")).toBeAttached();
    await expectNoSeriousFindings(page);
  });
}

async function tabTo(page, control, key = "Tab") {
  await expect(control).toBeVisible();
  for (
    let presses = 0;
    presses < 40 && !(await control.evaluate((node) => node === document.activeElement));
    presses++
  ) {
    await page.keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

test("the keyboard alone picks a file, plays it, changes an option and downloads", async ({ page }) => {
  const picker = page.waitForEvent("filechooser");
  await tabTo(page, page.getByRole("button", { name: "Choose files" }));
  await page.keyboard.press("Enter");
  await (await picker).setFiles({ name: "dance.vmd", mimeType: "", buffer: Buffer.from(writeDance(400_000)) });
  await expect(page.getByRole("heading", { level: 1, name: "dance.vmd" })).toBeFocused();

  const frame = page.getByRole("slider", { name: "Frame" });
  await expect(page.locator(".preview[aria-busy=false]")).toBeVisible();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await expect(frame).toHaveValue("29");
  await page.keyboard.press("Space");
  await expect(frame).not.toHaveValue("29");
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();

  await tabTo(page, page.getByRole("checkbox", { name: "Swap winks" }));
  await page.keyboard.press("Space");
  await expect(page.locator(".settings")).toContainText("ウィンク右");
  await tabTo(page, downloadLink(page), "Shift+Tab");
  expect((await download(page, () => page.keyboard.press("Enter"))).name).toBe("dance_mirror.vmd");
});

test("without WebGL, the result, the transport and the plots still work", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await page.reload();
  await give(page, twoPeople());
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("WebGL");
  const before = await page.locator(".source .left").getAttribute("d");
  await page.getByRole("button", { name: "Next frame" }).click();
  await expect(page.locator(".source .left")).not.toHaveAttribute("d", before);
  await expect(page.locator(".playhead-line").first()).not.toHaveCSS("left", "0px");
  expect((await download(page)).name).toBe("walk_center.vmd");
});
