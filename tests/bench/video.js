import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";
import { bytesOf, openLab } from "../web/video/open-lab.js";
import { printTable } from "./measure.js";

const goals = { 30: 1.5, 60: 2.8 };

/** In the page: 30 s at 720p of a doll that walks to and fro, from a camera that follows it. */
function dollFilm(rate) {
  const draw = (pen, index) => {
    const sway = Math.sin(index / rate);
    lab.drawRoom(pen, { pan: 0.05 * sway });
    lab.drawDoll(pen, { x: 0.5 + 0.15 * sway });
  };
  return lab.makeFilm({ times: lab.evenTimes(30 * rate, rate), width: 1280, height: 720, keyFrameInterval: 2, draw });
}

/**
 * In the page: frames a second of the pose network alone, on one thread, with the clock stopped while a frame is
 * decoded. First as MediaPipe ships it, then without the outputs that the page has no use for.
 */
async function bareDetector() {
  const film = await lab.openFilm(document.querySelector("#held").files[0]);
  const { detector, wholePose } = await lab.bareDetectors();
  const times = [[], []];
  let crop;
  for await (const { picture } of film.frames(0, 4)) {
    const { width, height } = picture;
    crop ??= (
      await detector.people(picture, { x: width / 2, y: height / 2, side: Math.max(width, height), angle: 0 })
    )[0];
    for (const [index, pose] of [wholePose, detector.pose].entries()) {
      const start = performance.now();
      const look = crop && (await pose(picture, crop));
      times[index].push(...(look ? [performance.now() - start] : []));
      crop = look?.crop;
    }
  }
  return times.map((all) => 1000 / all.sort((a, b) => a - b)[all.length >> 1]);
}

/** In the page: from the drop to Download. */
async function wholeJob() {
  const [file] = document.querySelector("#held").files;
  const frames = await lab.countFrames(file);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const start = performance.now();
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const alert = document.querySelector("[role=alert]");
      if (alert) {
        reject(new Error(alert.textContent));
      } else if ([...document.querySelectorAll("a, button")].some((each) => /^\s*Download/.test(each.textContent))) {
        resolve({ frames, seconds: (performance.now() - start) / 1000, longestTask });
      }
    }).observe(document.body, { childList: true, subtree: true });
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
}

/** Each visit is a first one: nothing is cached or kept. */
async function visit(browser, site, work) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
  await page.goto(site.url);
  await openLab(page, site);
  return work(page).finally(() => page.close());
}

const withFilm = (path, measure) => async (page) => {
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input type=file id=held hidden>"));
  await page.setInputFiles("#held", path);
  return page.evaluate(measure);
};

/** `--film` takes the place of the two generated films. */
export default async function ({ film, folder }) {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const rows = [];
    for (const rate of film ? [undefined] : [30, 60]) {
      const path = film ?? join(folder, `${rate}.mp4`);
      if (!film) {
        writeFileSync(path, await visit(browser, site, (page) => bytesOf(page, dollFilm, rate)));
      }
      const [bare, pruned] = await visit(browser, site, withFilm(path, bareDetector));
      const { frames, seconds, longestTask } = await visit(browser, site, withFilm(path, wholeJob));
      rows.push({
        film: film ?? `30 s, 720p, ${rate} fps`,
        "drop to Download, s": seconds,
        "the page, frames/s": frames / seconds,
        "bare detector, frames/s": bare,
        ratio: frames / seconds / bare,
        goal: goals[rate] ?? "",
        "ratio to the pruned network": frames / seconds / pruned,
        "longest task on the page, ms": longestTask || "under 50",
      });
    }
    printTable("From a film to a motion", rows);
  } finally {
    await browser.close();
    site.stop();
  }
}
