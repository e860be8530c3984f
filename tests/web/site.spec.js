import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";
import { writeDance } from "../support/motion.js";
import { serveSite } from "./support/server.js";
import { download, downloadLink, expect, give, test, trySample } from "./support/test.js";

const built = (name) => readFileSync(join(root, "dist", name));

test("the first load is at most 150 kB gzip, and the core follows at the first sign of use", async ({ page, site }) => {
  await page.waitForLoadState("networkidle");
  const bytes = [...site.served].reduce((sum, name) => sum + gzipSync(built(name)).length, 0);
  console.log(`First load: ${bytes} bytes gzip`);
  expect(bytes).toBeLessThanOrEqual(150_000);
  await page.mouse.move(1, 1);
  await expect
    .poll(() => [...site.served].filter((name) => name.endsWith(".wasm")))
    .toEqual([expect.stringContaining("/sugatami-")]);
});

test("the Content-Security-Policy stops a request to another origin", async ({ context, site }) => {
  const other = await serveSite();
  // A page of its own, since the usual one fails a test on any breach.
  const page = await context.browser().newPage();
  await page.goto(site.url);
  const reached = await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false), other.url);
  await page.close();
  other.stop();
  expect({ reached, served: other.served.size }).toEqual({ reached: false, served: 0 });
});

test("the licences cover the page, its workers and the core", () => {
  for (const name of ["preact", "uplot", "fflate", "mediabunny", "babylon-mmd", "workbox-core", "Eigen", "RapidJSON"]) {
    expect(String(built("licenses.txt"))).toContain(`=\n${name}`);
  }
});

test("a file that the installed app is opened with is mirrored", async ({ page }) => {
  const manifest = JSON.parse(built("manifest.webmanifest"));
  expect(Object.values(manifest.file_handlers[0].accept).flat()).toEqual([".vmd", ".vpd"]);
  await page.addInitScript(
    (bytes) => {
      const files = [{ getFile: async () => new File([Uint8Array.from(bytes)], "opened.vmd") }];
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
    },
    [...writeDance(1000)],
  );
  await page.reload();
  expect((await download(page)).name).toBe("opened_mirror.vmd");
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller));

  test("both jobs and the preview work with the server stopped", async ({ page, site }) => {
    expect([...site.served].filter((name) => name.startsWith("detector/"))).toEqual([]);
    site.stop();
    for (const [job, name] of [
      ["Mirror a motion", "sample_dance_mirror.vmd"],
      ["Trace a dance", "sample_dance_trace.vmd"],
    ]) {
      await page.reload();
      await trySample(page, job);
      expect((await download(page)).name).toBe(name);
      await expect(page.locator(".preview[aria-busy=false] canvas")).toBeVisible();
      await expect(page.locator(".preview-note")).toBeEmpty();
    }
  });

  test("an update waits for the user", async ({ page, site }) => {
    await give(page, { "dance.vmd": writeDance(1000) });
    const update = page.getByRole("button", { name: "Update" });
    await expect(downloadLink(page)).toBeVisible();
    await expect(update).toBeHidden();

    site.replaced.set("index.html", String(built("index.html")).replace("<title>", "<title>Next "));
    site.replaced.set("sw.js", String(built("sw.js")).replace(/(?<="index\.html",revision:")/, "next"));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect(update).toBeVisible();
    expect((await download(page)).name).toBe("dance_mirror.vmd");
    await update.click();
    await expect(page).toHaveTitle(/^Next/);
  });
});
