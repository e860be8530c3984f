import { join } from "node:path";
import { build } from "vite";

let bundle;

/** Puts the exports of lab.js in the page's global `lab`. */
export async function openLab(page, site) {
  bundle ??= build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry: join(import.meta.dirname, "lab.js"), formats: ["es"] } },
  });
  const [{ output }] = await bundle;
  site.replaced.set("lab.js", output[0].code);
  await page.evaluate(async (address) => {
    globalThis.lab = await import(address);
  }, `${site.url}lab.js`);
}

/** The bytes of the file that `make` returns in the page. */
export async function bytesOf(page, make, argument) {
  const file = await page.evaluateHandle(make, argument);
  return Buffer.from(await file.evaluate(async (blob) => new Uint8Array(await blob.arrayBuffer())));
}
