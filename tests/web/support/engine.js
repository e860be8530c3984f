// Ways to make the page's worker, which holds the library, wait or fail.
import { expect } from "./test.js";

export async function engineOf(page) {
  // The first sign of use starts it.
  await page.mouse.move(1, 1);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  return page.workers()[0];
}

/** Makes the worker wait for ever on files whose names end so. Gives a function that says whether it is waiting. */
export async function stallOn(page, ending) {
  const engine = await engineOf(page);
  await engine.evaluate((ending) => {
    File.prototype.arrayBuffer = function () {
      globalThis.isStalled = this.name.endsWith(ending);
      return globalThis.isStalled ? new Promise(() => {}) : Blob.prototype.arrayBuffer.call(this);
    };
  }, ending);
  return () => engine.evaluate(() => globalThis.isStalled);
}
