// Takes the README's and the how-to's pictures of the built site, from its own sample.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findProgram, root } from "./shell.js";

/** @typedef {import("@playwright/test").Page} Page */

/** The controls that the how-to's third step numbers, in its order. */
const numbered = [
  ".overlay-toggle",
  ".transport > :nth-child(2)",
  "svg[data-lane=unreliable]",
  ".choice + .choice legend",
  ".download",
];
/** A frame in which the whole body is at work. */
const shownFrame = 84;

/** @type {(page: Page, name: string, language: string, part?: string) => Promise<unknown>} */
const toGuide = (page, name, language, part) =>
  (part ? page.locator(part) : page).screenshot({
    path: join(root, `web/guide/pictures/${name}.${language}.jpg`),
    quality: 75,
  });

/** Runs in the page. */
const addNumbers = `${JSON.stringify(numbered)}.forEach((selector, index) => {
  const { left, top } = document.querySelector(selector).getBoundingClientRect();
  const badge = document.body.appendChild(Object.assign(document.createElement("b"), { textContent: index + 1 }));
  badge.style.cssText = \`position: fixed; z-index: 9; left: \${left - 26}px; top: \${top - 14}px; width: 36px; border: 2px solid #fff;
    border-radius: 50%; background: #22252b; color: #fff; font: 700 22px/32px sans-serif; text-align: center\`;
})`;

export async function screenshots() {
  const server = await preview({ root: join(root, "web"), logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } });
  const executablePath = process.env.CHROMIUM || findProgram("chromium");
  const browser = await chromium.launch({
    args: ["--enable-unsafe-swiftshader"],
    ...(executablePath && { executablePath }),
  });
  for (const language of ["en", "ja", "zh"]) {
    const page = await browser.newPage({
      locale: language,
      viewport: { width: 1280, height: 730 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.locator(".offer button").first().click();
    await page.locator(".transport input").fill(String(shownFrame));
    await page.locator(".preview[aria-busy=false]").waitFor({ timeout: 120_000 });
    await page.locator("h1").focus();
    if (language !== "zh") {
      await page.screenshot({ path: join(root, `docs/screenshot${language === "en" ? "" : ".ja"}.png`) });
    }
    await page.evaluate(addNumbers);
    await toGuide(page, "desk", language);
    await page.evaluate(`document.querySelectorAll("body > b, .viewer").forEach((element) => element.remove())`);
    await page.locator("svg[data-lane=left]").click();
    await toGuide(page, "timeline", language, ".desk");
    await page.close();
  }
  await browser.close();
  await server.close();
}
