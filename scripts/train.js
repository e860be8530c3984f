import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cmakeBuild } from "./cmake.js";
import { condaPrefix } from "./setup.js";
import { fail, root, run } from "./shell.js";

const defaultSteps = "18000";

/**
 * Unpacks the takes whose licence allows training, but for those that are kept for scoring.
 * @type {(mocap: string) => string}
 */
function unpackTakes(mocap) {
  const heldOut = readFileSync(join(root, "training/held-out.txt"), "utf8").split("\n");
  const folder = join(root, "build/takes");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(mocap).filter((name) => /^(aist|cmu)-.*\.bvh\.gz$/.test(name))) {
    if (!heldOut.includes(basename(file, ".bvh.gz"))) {
      writeFileSync(join(folder, basename(file, ".gz")), gunzipSync(readFileSync(join(mocap, file))));
    }
  }
  return folder;
}

/**
 * Trains the network, and replaces the core's weights. training/README.md says what the folders hold.
 * @type {(args: string[]) => void}
 */
export function train([mocap, films, steps = defaultSteps]) {
  if (!mocap || !films) {
    fail("Usage: npm run task train MOCAP FILMS [STEPS]");
  }
  const examples = join(cmakeBuild("tools", ["examples"]), "examples");
  const python = join(condaPrefix("training"), "bin/python");
  const weights = "core/capture/network/weights.bin";
  const pipeline = '"$0" "$1" "$2" | "$3" -B training/train.py "$4" "$5"';
  run("sh", ["-c", pipeline, examples, unpackTakes(mocap), films, python, weights, steps]);
}
