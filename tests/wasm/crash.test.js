import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { load } from "sugatami";
import { writeDance } from "../support/motion.js";
import { controlNetFile, smoothedFile } from "./center/walker.js";

// Each test file has a process of its own, so the cap holds only here. A page is 64 kB.
setFlagsFromString("--wasm-max-mem-pages=256");
const sugatami = await load();

test("after wasm really runs out of memory, the next file still works", () => {
  const [walk, dance] = [controlNetFile(40), writeDance(1e4)];
  const expected = [sugatami.center(walk), sugatami.mirror(dance)];
  const lines = String(smoothedFile(100));
  // The shorter clip runs out while it is solved, the longer while it is read.
  for (const hundreds of [80, 1000]) {
    const stages = new Set();
    assert.throws(
      () => sugatami.center(Buffer.from(lines.repeat(hundreds)), { onProgress: ({ stage }) => stages.add(stage) }),
      (error) => error.code === "crashed" && error.cause instanceof WebAssembly.RuntimeError,
    );
    assert.equal(stages.has("solving"), hundreds === 80);
    assert.deepEqual([sugatami.center(walk), sugatami.mirror(dance)], expected);
  }
});

test("after a failure part way through a motion, the next file still works", () => {
  const dance = writeDance(3e5);
  const expected = sugatami.mirror(dance).bytes;
  for (const failure of [
    new WebAssembly.RuntimeError("unreachable"),
    new RangeError("Array buffer allocation failed"),
  ]) {
    // Thrown from inside the core's call, as a trap is.
    const failing = Object.assign(dance.slice(), {
      subarray(start, end) {
        if (start > 1e5) {
          throw failure;
        }
        return dance.subarray(start, end);
      },
    });
    for (let round = 0; round < 3; round++) {
      assert.throws(() => sugatami.mirror(failing), { code: "crashed" });
    }
    assert.deepEqual(sugatami.mirror(dance).bytes, expected);
  }
});
