import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { writeDance } from "../support/motion.js";
import { times } from "../support/times.js";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";
import { drop } from "../web/support/test.js";
import { keypointFormats } from "./inputs.js";
import { median, printTable } from "./measure.js";

const runs = 9;
const folderRuns = 3;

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
  const spent = { empty: await page.evaluate(emptyRoundTrip), drop: await page.evaluate(dropToDownload) };
  await page.close();
  return spent;
}

async function oneDance(browser, site, folder) {
  const path = join(folder, "dance.vmd");
  writeFileSync(path, writeDance(4e6));
  const visits = [];
  while (visits.length < runs) {
    visits.push(await visit(browser, site, path));
  }
  const empty = median(visits.map((spent) => spent.empty));
  printTable(`The page, on a 4 MB dance (median of ${runs} first drops)`, [
    {
      "drop to Download, ms": median(visits.map((spent) => spent.drop)),
      "read + empty worker, ms": empty,
      "goal, ms": 2 * empty + 50,
    },
  ]);
}

/** In the page: takes the next drop for itself, and only lists and reads the folder. No page can do with less. */
function watchBareReading() {
  async function read(folder) {
    const start = performance.now();
    const reader = folder.createReader();
    const next = () => new Promise((resolve) => reader.readEntries(resolve));
    for (let entries = await next(); entries.length > 0; entries = await next()) {
      const files = await Promise.all(entries.map((entry) => new Promise((resolve) => entry.file(resolve))));
      await Promise.all(files.map((file) => file.arrayBuffer()));
    }
    return { ms: performance.now() - start };
  }
  window.measured = new Promise((resolve) => {
    const take = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      resolve(read(event.dataTransfer.items[0].webkitGetAsEntry()));
    };
    addEventListener("drop", take, true);
  });
}

/** In the page: times the next drop until the link shows, and notes the longest task until a second later. */
function watchWholeJob() {
  let [start, ms, longestTask] = [0, undefined, 0];
  addEventListener("drop", () => (start = performance.now()), true);
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  window.measured = new Promise((resolve) => {
    new MutationObserver(() => {
      if (ms === undefined && document.querySelector("a[download]")) {
        ms = performance.now() - start;
        setTimeout(() => resolve({ ms, longestTask }), 1000);
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
}

async function dropFolder(browser, site, path, watch) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.evaluate(watch);
  await drop(page, path);
  const measured = await page.evaluate(() => window.measured);
  await page.close();
  return measured;
}

async function folders(browser, site, folder) {
  const dance = writeDance(4e4);
  const motions = (count) => times(count, (index) => ({ name: `${index}.vmd`, bytes: dance }));
  const frames = keypointFormats["OpenPose, a file a frame"];
  const rows = [];
  for (const [name, files] of Object.entries({
    "500 motions of 40 kB": motions(500),
    "5,000 motions": motions(5000),
    "900 OpenPose frames": frames(900),
    "9,000 OpenPose frames": frames(9000),
  })) {
    const path = join(folder, String(rows.length));
    mkdirSync(path);
    for (const file of files) {
      writeFileSync(join(path, file.name), file.bytes);
    }
    const [bare, whole] = [[], []];
    while (whole.length < folderRuns) {
      bare.push(await dropFolder(browser, site, path, watchBareReading));
      whole.push(await dropFolder(browser, site, path, watchWholeJob));
    }
    rows.push({
      folder: name,
      "drop to Download, ms": median(whole.map(({ ms }) => ms)),
      "listing and reading alone, ms": median(bare.map(({ ms }) => ms)),
      "longest task, ms": Math.max(...whole.map(({ longestTask }) => longestTask)) || "under 50",
    });
  }
  printTable(`The page, on a dropped folder, with the 3D preview off (median of ${folderRuns})`, rows);
}

export default async function ({ folder }) {
  const site = await serveSite();
  site.replaced.set("empty-worker.js", "onmessage = ({ data }) => postMessage(data, [data]);");
  try {
    // WebGL in software would share the cores with a long job.
    for (const [measure, args] of [
      [oneDance, launchOptions.args],
      [folders, ["--disable-3d-apis"]],
    ]) {
      const browser = await chromium.launch({ ...launchOptions, args });
      await measure(browser, site, folder).finally(() => browser.close());
    }
  } finally {
    site.stop();
  }
}
