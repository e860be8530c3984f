// Mirrors seeded passages of the real dances in a folder, and plays them in babylon-mmd: node .ci/passages.js FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "sugatami";
import { randomFrom } from "../tests/wasm/playback/choreography.js";
import { framesFrom, misplacement, perform, topSpeed } from "../tests/wasm/playback/passage.js";

/** Shorter clips are single gestures. */
const [leastFrames, leastKeys] = [300, 2000];
const passagesEach = Number(process.argv[3] ?? 6);
const length = 60;
/** Frames played on each side of a passage: its blends, and the spans that they cut. */
const margin = 40;
/** Model units: under 1 mm. */
const tolerance = 0.01;

const sugatami = await load();
const folder = process.argv[2];
let [tried, faults] = [0, 0];
for (const name of readdirSync(folder).filter((file) => file.endsWith(".vmd"))) {
  const dance = readFileSync(join(folder, name));
  let found;
  try {
    found = sugatami.inspect(dance);
  } catch {
    continue; // damaged files have a check of their own
  }
  const { keys, lastFrame } = found;
  if (lastFrame < leastFrames || keys.bone < leastKeys || keys.camera > 0) {
    continue;
  }
  const original = await perform(dance, framesFrom(0, lastFrame));
  const fastest = topSpeed(original);
  const random = randomFrom(dance.length);
  const worst = { inside: 0, outside: 0, speed: 0, lengthened: 0 };
  for (let turn = 0; turn < passagesEach; turn++) {
    const from = Math.floor(random(margin, lastFrame - length - margin));
    const mirror = (blend) => sugatami.mirror(dance, { from, to: from + length, blend });
    // Ten frames may be too few for any blend. The report must then say so, and the length that it advises must do.
    const advised = mirror().report.warnings.find(({ code }) => code === "sudden_blend")?.count;
    const { bytes, report } = mirror(advised);
    const [first, last] = [from - margin, from + length + margin];
    const result = await perform(bytes, framesFrom(first, last));
    const { inside, outside } = misplacement(original.slice(first), result, report.passage, first);
    const speed = topSpeed(result);
    if (Math.max(inside, outside) > tolerance || speed > fastest + tolerance) {
      console.log(`${name}, from ${from}:`, JSON.stringify({ inside, outside, speed, fastest, advised }));
      faults++;
    }
    for (const [measure, value] of Object.entries({ inside, outside, speed })) {
      worst[measure] = Math.max(worst[measure], value);
    }
    worst.lengthened += advised ? 1 : 0;
    tried++;
  }
  const figures = Object.entries({ ...worst, fastest }).map(
    ([measure, value]) => `${measure} ${Number(value.toFixed(3))}`,
  );
  console.log(`${name}: ${figures.join(", ")}`);
}
console.log(`${tried} passages, ${faults} faults`);
process.exitCode = faults > 0 || tried === 0 ? 1 : 0;
