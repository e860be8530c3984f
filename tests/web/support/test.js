import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./server.js";

export { expect };

/** `page` starts on the built site. Any test fails on an uncaught error, a breach of the CSP or an outside request. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  /** A pattern for an uncaught error that the test itself brings about. */
  expectedError: [undefined, { option: true }],
  page: async ({ page, context, site, expectedError }, use) => {
    const faults = [];
    page.on("pageerror", (error) => expectedError?.test(error.message) || faults.push(error.stack));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !/^(blob|data):/.test(url)) {
        faults.push(`Outside request: ${url}`);
      }
    });
    await page.goto(site.url);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Gives the page `{ name: bytes or text }` through its first file input. */
export const give = (page, files) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
    );

/** Writes `{ path: bytes or text }` under a new folder, and gives that folder's path. */
export function writeFolder(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Drags files or folders from the disk onto the page, as the system would. */
export async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  // The second move finds the veil that the first one has raised.
  for (const type of ["dragEnter", "dragOver", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

export const trySample = (page, job) => page.getByRole("region", { name: job }).getByRole("button").click();

export const downloadLink = (page) => page.getByRole("link", { name: /^Download/ });

/** The `{ name, bytes }` of the file that `act` makes the browser save: by default, the finished result. */
export async function download(page, act = () => downloadLink(page).click()) {
  const [saved] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

/** Gives the files, and waits until the page has decided what they are for. */
export async function opened(page, files) {
  await give(page, files);
  await expect(page.getByText("Opening…", { exact: true })).toHaveCount(0);
}

/** Types a number into a field, and ends with Enter. */
export async function enter(page, name, value) {
  const field = page.getByRole("spinbutton", { name });
  await field.fill(String(value));
  await field.press("Enter");
}
