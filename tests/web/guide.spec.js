import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

test("the how-to opens offline, with its pictures, in each language", async ({ page, context, site }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  const [guide] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "How to" }).click()]);
  for (const [language, lastStep] of [
    ["ja", "MMD で開く"],
    ["zh", "在 MMD 中打开"],
    ["en", "Open it in MMD"],
  ]) {
    await guide.getByRole("combobox").selectOption(language);
    await expect(guide.getByRole("heading", { name: lastStep, exact: true })).toBeVisible();
    const loaded = () =>
      guide.locator("main img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
    await expect.poll(loaded).toEqual([true, true]);
  }
});
