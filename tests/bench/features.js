// Every feature through the library, the CLI and the page, on a usual input and on one ten times larger.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { writeZip } from "sugatami";
import { standardBones, writeDance, writeMotion, writePose } from "../support/motion.js";
import { times } from "../support/times.js";
import { launchOptions } from "../web/support/browser.js";
import { serveSite } from "../web/support/server.js";
import { downloadLink, drop } from "../web/support/test.js";
import { keypointFormats, writeModel } from "./inputs.js";
import { printTable, runCli, time } from "./measure.js";

const one = (bytes, name = "a.vmd") => [{ name, bytes }];
const doubtfulNames = times(60, (index) => `Part${index >> 1}${"LR"[index % 2]}`);
const morphKey = (frame) => ({ name: ["あ", "ウィンク", "左眉"][frame % 3], frame });
const posedBone = (bone) => ({ name: standardBones[bone % standardBones.length] + bone, position: [1, 2, 3] });
const walk = (scale) => keypointFormats.ControlNet(900 * scale);
const batch = (scale) => times(500 * scale, (index) => ({ name: `${index}.vmd`, bytes: batchDance }));
const batchDance = writeDance(4e4);

/** `make` gives the files, and options that are files themselves. `control` and `typed` turn the options on in the page. */
const mirrorJobs = {
  "Mirror, 4 MB": { make: (scale) => [one(writeDance(4e6 * scale))] },
  "Doubtful names, 4 MB": { make: (scale) => [one(writeDance(4e6 * scale, doubtfulNames))] },
  "Scene, 10,000 keys": {
    make: (scale) => [one(writeMotion({ cameras: times(1e4 * scale, (frame) => ({ frame })) }))],
    options: { scene: true },
    control: "Mirror the camera too",
  },
  "Morphs, 20,000 keys": {
    make: (scale) => [one(writeMotion({ morphs: times(2e4 * scale, morphKey) }))],
    options: { morphs: true },
    control: "Swap winks",
  },
  "Arms, 4 MB": {
    make: (scale) => [one(writeDance(4e6 * scale))],
    options: { parts: ["arms"] },
    flags: ["--part", "arms"],
    control: "Arms",
  },
  "Passage, 4 MB": {
    make: (scale) => [one(writeDance(4e6 * scale))],
    options: { from: 100, to: 400 },
    typed: { "First frame": "100", "Last frame": "400" },
  },
  "VPD, 300 bones": { make: (scale) => [one(writePose(times(300 * scale, posedBone)), "a.vpd")] },
  "Model, 20,000 vertices": { make: (scale) => [one(batchDance), { model: writeModel(2e4 * scale) }] },
  "Batch, 500 × 40 kB (the page zips it)": { make: (scale) => [batch(scale)] },
  "Batch with a model of 500 bones": { make: (scale) => [batch(scale), { model: writeModel(1e5) }] },
};

const traceJobs = {
  "Whole body, 900 frames": { make: (scale) => [keypointFormats["Saved keypoints"](900 * scale)] },
};

const centerJobs = {
  ...Object.fromEntries(
    ["ControlNet", "OpenPose, a file a frame", "MediaPipe CSV"].map((format) => [
      `Centre, 900 frames: ${format}`,
      { make: (scale) => [keypointFormats[format](900 * scale)] },
    ]),
  ),
  "Centre, from a zip of frames": {
    make: (scale) => [one(writeZip(keypointFormats["OpenPose, a file a frame"](900 * scale)), "walk.zip")],
  },
  "Triangle, thinned": {
    make: (scale) => [walk(scale)],
    options: { method: "triangle" },
    control: "Use the triangle method",
  },
  "Triangle, not thinned": {
    make: (scale) => [walk(scale)],
    options: { method: "triangle", tolerance: 0 },
    control: "Use the triangle method",
    typed: { "Key thinning tolerance": "0" },
  },
  "Centre, into a dance": {
    make: (scale) => [walk(scale), { into: writeDance(4e5 * scale, ["センター", "左腕", "右腕", "上半身"]) }],
    control: "Put the track into it",
  },
};

/** From the drop, or from the last setting if the job needs one, until Download shows. WebGL is off: it would share the cores. */
async function throughPage({ browser, site }, paths, { control, typed = {} }) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
  page.setDefaultTimeout(60_000);
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.evaluate(() => {
    let start;
    for (const type of ["drop", "click", "change"]) {
      addEventListener(type, () => ([start, window.spent] = [performance.now(), undefined]), true);
    }
    const observer = new MutationObserver(() => {
      window.spent ??= document.querySelector("a[download]") && performance.now() - start;
    });
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["href"] });
  });
  await drop(page, ...paths);
  if (control) {
    await downloadLink(page)
      .or(page.getByRole("button", { name: control }))
      .first()
      .waitFor();
    await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
    await page
      .getByRole("checkbox", { name: control })
      .or(page.getByRole("button", { name: control }))
      .first()
      .click();
  }
  for (const [label, value] of Object.entries(typed)) {
    await page.waitForFunction(() => window.spent);
    await page.getByRole("spinbutton", { name: label }).fill(value);
    await page.keyboard.press("Enter");
  }
  const spent = await (await page.waitForFunction(() => window.spent)).jsonValue();
  await page.close();
  return spent;
}

const flagsOf = (options) =>
  Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));

async function measure(context, command, { make, options = {}, flags = flagsOf(options), ...controls }, scale, folder) {
  const [files, fileOptions = {}] = make(scale);
  const save = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  mkdirSync(join(folder, "in"), { recursive: true });
  const inputs = files.map(({ name, bytes }) => save(`in/${name}`, bytes));
  const extras = Object.entries(fileOptions).map(([name, bytes]) => [
    `--${name}`,
    save(name === "model" ? "m.pmx" : "d.vmd", bytes),
  ]);
  const all = { ...options, ...fileOptions };
  const { sugatami } = context;
  const mirrorEach = () => {
    const model = all.model && sugatami.readModel(all.model);
    return files.map(({ bytes }) => sugatami.mirror(bytes, { ...all, model }));
  };
  const work = command === "mirror" ? mirrorEach : () => sugatami[command](files, all);
  const dropped = [inputs.length > 1 ? join(folder, "in") : inputs[0], ...extras.map(([, path]) => path)];
  const cliInputs = command === "mirror" ? inputs : dropped.slice(0, 1);
  return {
    library: await time(work, { leastRuns: 1, mostRuns: 21 }),
    cli: runCli([command, ...cliInputs, ...extras.flat(), ...flags, "-o", join(folder, "out")]),
    page: await throughPage(context, dropped, controls),
  };
}

export default async function ({ sugatami, folder }) {
  const site = await serveSite();
  const browser = await chromium.launch({ ...launchOptions, args: ["--disable-3d-apis"] });
  const rows = [];
  try {
    for (const [command, jobs] of Object.entries({ mirror: mirrorJobs, trace: traceJobs, center: centerJobs })) {
      for (const [name, job] of Object.entries(jobs)) {
        const at = (scale) =>
          measure({ sugatami, browser, site }, command, job, scale, join(folder, `${rows.length}-${scale}`));
        const [usual, large] = [await at(1), await at(10)];
        rows.push({
          job: name,
          ...{ library: usual.library, "library ×10": large.library, CLI: usual.cli.ms, "CLI ×10": large.cli.ms },
          ...{ page: usual.page, "page ×10": large.page, "CLI MB": usual.cli.peakMb, "CLI MB ×10": large.cli.peakMb },
        });
      }
    }
  } finally {
    await browser.close();
    site.stop();
  }
  printTable("Every feature, in ms, on a usual input and one ten times larger", rows);
}
