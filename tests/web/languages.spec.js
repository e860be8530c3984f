import { writeDance } from "../support/motion.js";
import { expect, give, test } from "./support/test.js";

const languages = [
  { locale: "ja-JP", lang: "ja", drop: "ここにドロップ", download: /^ダウンロード/, empty: "ファイルが空です" },
  { locale: "zh-CN", lang: "zh-Hans", drop: "把文件拖到这里", download: /^下载/, empty: "文件是空的" },
  { locale: "en-US", lang: "en", drop: "Drop files here", download: /^Download/, empty: "The file is empty" },
  { locale: "fr-FR", lang: "en", drop: "Drop files here", download: /^Download/, empty: "The file is empty" },
];

for (const { locale, lang, drop, download, empty } of languages) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser set to ${locale} gets the page and the core's errors in ${lang}`, async ({ page }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.getByRole("heading", { name: drop })).toBeVisible();
      await give(page, { "empty.vmd": "" });
      await expect(page.getByRole("alert")).toContainText(empty);
      await give(page, { "dance.vmd": writeDance(1000) });
      await expect(page.getByRole("link", { name: download })).toBeVisible();
    });
  });
}

test("a chosen language rewords what is on screen, and is remembered", async ({ page }) => {
  await give(page, { "empty.vmd": "" });
  await expect(page.getByRole("alert")).toContainText("The file is empty");
  await page.getByRole("combobox", { name: "Language" }).selectOption("日本語");
  await expect(page.getByRole("alert")).toContainText("ファイルが空です");
  await page.reload();
  await expect(page.getByRole("heading", { name: "ここにドロップ" })).toBeVisible();
});
