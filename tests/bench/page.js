import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { writeDance } from "../support/motion.js";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";
import { median, printTable } from "./measure.js";

const runs = 9;

/** In the page: reads the held file and passes it through a running worker that does nothing. */
async function emptyRoundTrip() {
  const worker = new Worker("empty-worker.js");
  const pass = (buffer) =>
    new Promise((resolve) => {
      worker.onmessage = resolve;
      worker.postMessage(buffer, [buffer]);
    });
  await pass(new ArrayBuffer(1));
  const start = performance.now();
  await pass(await document.querySelector("#held").files[0].arrayBuffer());
  const spent = performance.now() - start;
  worker.terminate();
  return spent;
}

/** In the page: drops the held file, and waits for the link. */
function dropToDownload() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(document.querySelector("#held").files[0]);
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => document.querySelector("a[download]") && resolve(performance.now() - start)).observe(
      document.body,
      { childList: true, subtree: true },
    );
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
}

/** Each run is the first drop of a fresh visit, with the file on disk. */
async function visit(browser, site, path) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input type=file id=held hidden>"));
  await page.setInputFiles("#held", path);
  const times = { empty: await page.evaluate(emptyRoundTrip), drop: await page.evaluate(dropToDownload) };
  await page.close();
  return times;
}

export default async function ({ folder }) {
  const path = join(folder, "dance.vmd");
  writeFileSync(path, writeDance(4e6));
  const site = await serveSite();
  site.replaced.set("empty-worker.js", "onmessage = ({ data }) => postMessage(data, [data]);");
  const browser = await chromium.launch(launchOptions);
  try {
    const visits = [];
    while (visits.length < runs) {
      visits.push(await visit(browser, site, path));
    }
    const empty = median(visits.map((times) => times.empty));
    printTable(`The page, on a 4 MB dance (median of ${runs} first drops)`, [
      {
        "drop to Download, ms": median(visits.map((times) => times.drop)),
        "read + empty worker, ms": empty,
        "goal, ms": 2 * empty + 50,
      },
    ]);
  } finally {
    await browser.close();
    site.stop();
  }
}
