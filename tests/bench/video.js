import { chromium } from "@playwright/test";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";
import { openLab } from "../web/video/open-lab.js";
import { printTable } from "./measure.js";

const rounds = 3;

/** In the page: the detector alone on whole frames. The clock stops while a frame is decoded. */
async function bareDetector() {
  const film = await lab.openFilm(document.querySelector("#held").files[0]);
  const detector = await lab.loadMediaPipe(location.href, () => {});
  let [frames, ms] = [0, 0];
  for await (const { picture } of film.frames(0, film.facts.span.to)) {
    const start = performance.now();
    detector.detect(picture);
    ms += performance.now() - start;
    frames++;
    picture.close();
  }
  return { frames, ms };
}

/** In the page: drops the film, and times it from when the detector has loaded to when the keypoints are ready. */
function wholePipeline() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(document.querySelector("#held").files[0]);
  let start;
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries()) {
      longestTask = startTime > start ? Math.max(longestTask, duration) : longestTask;
    }
  }).observe({ type: "longtask" });
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const text = document.querySelector(".video")?.textContent ?? "";
      start ??= text.includes("Stop and keep") ? performance.now() : undefined;
      if (document.querySelector(".video [role=alert]")) {
        reject(new Error(text));
      } else if (text.includes("Save keypoints")) {
        resolve({ ms: performance.now() - start, longestTask });
      }
    }).observe(document.body, { childList: true, subtree: true });
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
}

async function visit(browser, site, film, measure) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
  await page.goto(site.url);
  await openLab(page, site);
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input type=file id=held hidden>"));
  await page.setInputFiles("#held", film);
  const result = await page.evaluate(measure);
  await page.close();
  return result;
}

export default async function ({ film }) {
  if (!film) {
    console.log("\nThe video benchmark needs a film: npm run bench -- video --film PATH");
    return;
  }
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const rows = [];
    while (rows.length < rounds) {
      const bare = await visit(browser, site, film, bareDetector);
      const whole = await visit(browser, site, film, wholePipeline);
      rows.push({
        "bare detector, frames/s": (1000 * bare.frames) / bare.ms,
        "the page, frames/s": (1000 * bare.frames) / whole.ms,
        "ratio (goal 0.9)": bare.ms / whole.ms,
        "longest task on the page, ms": whole.longestTask || "under 50",
      });
    }
    printTable("Finding the dancer in a film", rows);
  } finally {
    await browser.close();
    site.stop();
  }
}
