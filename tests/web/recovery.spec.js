import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { writeDance } from "../support/motion.js";
import { withoutWebGl } from "./support/browser.js";
import { oneFile } from "./support/clips.js";
import { engineOf } from "./support/engine.js";
import { mirrored } from "./support/expected.js";
import { download, downloadLink, expect, give, test } from "./support/test.js";

test.use(withoutWebGl);

const dance = writeDance(20_000);
const asset = (pattern) => `assets/${readdirSync(join(root, "dist/assets")).find((name) => pattern.test(name))}`;

async function expectNextFileToWork(page) {
  await expect(downloadLink(page)).toBeHidden();
  await give(page, { "next.vmd": dance });
  expect(await download(page)).toEqual({ name: "next_mirror.vmd", bytes: mirrored(dance) });
}

test("a core that runs out of memory says so, and the next file works", async ({ page, site }) => {
  const script = asset(/^trace\.worker/);
  const noGrowth = "WebAssembly.Memory.prototype.grow = () => { throw new RangeError('No more memory'); };";
  site.replaced.set(script, noGrowth + readFileSync(join(root, "dist", script)));
  await give(page, oneFile(40_000));
  await expect(page.getByRole("alert")).toContainText("memory ran out");
  await expectNextFileToWork(page);
});

test("a trap in the core fails one file of a batch, and no other", async ({ page }) => {
  await (await engineOf(page)).evaluate((size) => {
    // The core calls out for the array that it writes its result to.
    globalThis.Uint8Array = new Proxy(Uint8Array, {
      construct(type, args) {
        if (args[0] === size) {
          throw new WebAssembly.RuntimeError("unreachable");
        }
        return new type(...args);
      },
    });
  }, dance.length);
  await give(page, { "a.vmd": dance, "b.vmd": writeDance(1000) });
  await expect(page.getByRole("alert")).toContainText(/a\.vmd.*The work stopped/);
  const saved = await download(page, () => page.getByRole("button", { name: "Save b_mirror.vmd" }).click());
  expect(saved.bytes).toEqual(mirrored(writeDance(1000)));
});

test("a file that there is no memory to read says so, and the next file works", async ({ page }) => {
  await (await engineOf(page)).evaluate(() => {
    File.prototype.arrayBuffer = async () => {
      delete File.prototype.arrayBuffer;
      return new ArrayBuffer(2 ** 52);
    };
  });
  await give(page, { "large.vmd": dance });
  await expect(page.getByRole("alert")).toContainText(/large\.vmd.*memory ran out/);
  await expectNextFileToWork(page);
});

test.describe(() => {
  test.use({ expectedError: /Broken on purpose/ });

  test("a worker that crashes says so, and the next file works", async ({ page }) => {
    await (await engineOf(page)).evaluate(() => {
      File.prototype.arrayBuffer = () => new Promise(() => reportError(new Error("Broken on purpose")));
    });
    await give(page, { "dance.vmd": dance });
    await expect(page.getByRole("alert")).toContainText(/dance\.vmd.*The work stopped unexpectedly/);
    await expectNextFileToWork(page);
  });
});

test.describe(() => {
  test.use({ expectedError: /WebAssembly/ });

  test("a core that did not arrive whole is fetched again for the next file", async ({ page, site }) => {
    site.replaced.set(asset(/^sugatami.*\.wasm$/), "<title>Sign in to this network</title>");
    await page.reload();
    await give(page, { "dance.vmd": dance });
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    site.replaced.clear();
    await expectNextFileToWork(page);
  });
});

test("a file that is gone before it is opened says so, and the next file works", async ({ page }) => {
  await page.addInitScript(() => {
    const files = [{ getFile: () => Promise.reject(new DOMException("Gone", "NotFoundError")) }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("may have been moved");
  await expectNextFileToWork(page);
});

test("a batch that cannot be zipped says so, and its rows can still be saved", async ({ page, site }) => {
  site.replaced.set(asset(/^zip\.worker/), "import './missing.js';");
  await give(page, { "a.vmd": dance, "b.vmd": dance });
  await expect(page.getByRole("alert")).toContainText("could not be zipped");
  const saved = await download(page, () => page.getByRole("button", { name: "Save b_mirror.vmd" }).click());
  expect(saved.bytes).toEqual(mirrored(dance));
});
