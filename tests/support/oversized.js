// An input past each stated limit, with the command that reads it and the code that it must be refused with.
import { truncateSync, writeFileSync } from "node:fs";
import { pixelsAt, smoothedFile } from "../wasm/center/walker.js";
import { writeDance, writePose } from "./motion.js";
import { writePmx } from "./pmx.js";
import { times } from "./times.js";
import { handmadeZip } from "./zip.js";

const file = (make) => (path) => writeFileSync(path, make());
/** The rest is a hole, which takes no room on the disk. */
const paddedTo = (size, start) => (path) => {
  writeFileSync(path, start());
  truncateSync(path, size);
};
const withCount = (bytes, offset) => Buffer.from(bytes).fill(0xff, offset, offset + 4);

const keypoints = pixelsAt(0).flatMap(([x, y]) => [Math.round(x), Math.round(y), 1]);
const person = { pose_keypoints_2d: keypoints };
const json = (make) => file(() => JSON.stringify(make()));
const zip = (make) => file(() => handmadeZip(make()));
const small = Buffer.from("{}");

const mirror = (what, code, write) => ({ what, code, write, command: "mirror" });
const center = (what, code, write) => ({ what, code, write, command: "center" });
const asModel = (what, code, write) => ({ ...mirror(what, code, write), option: "--model" });
const model = () => writePmx({ bones: [] });

export const oversized = [
  mirror(
    "A motion of 4 GB",
    "too_large",
    paddedTo(2 ** 32, () => writeDance(1e3)),
  ),
  mirror(
    "A pose of 17 MB",
    "too_large",
    paddedTo(17 * 2 ** 20, () => writePose([])),
  ),
  mirror(
    "A motion that claims 4 billion keys",
    "cut_short",
    file(() => withCount(writeDance(1e3), 50)),
  ),
  mirror(
    "A motion of 200,000 names",
    "too_many_names",
    file(() =>
      writeDance(
        2e5 * 111,
        times(2e5, (index) => `b${index}`),
      ),
    ),
  ),
  asModel("A model of 513 MB", "too_large", paddedTo(513 * 2 ** 20, model)),
  asModel(
    "A model that claims a name of 4 GB",
    "cut_short",
    file(() => withCount(model(), 17)),
  ),
  center(
    "Keypoints of 3 GB",
    "too_large",
    paddedTo(3 * 2 ** 30, () => smoothedFile(2)),
  ),
  center(
    "200,000 frames",
    "too_many_frames",
    file(() => String(smoothedFile(1)).repeat(2e5)),
  ),
  center(
    "A frame number of a billion",
    "too_many_frames",
    json(() => [0, 1e9].map((id) => ({ image_id: id, keypoints }))),
  ),
  center(
    "100,000 people in a frame",
    "too_many_people",
    json(() => ({ people: Array(1e5).fill(person) })),
  ),
  center(
    "JSON nested 10 million deep",
    "nested_too_deeply",
    file(() => `{"pose_keypoints_2d":${"[".repeat(1e7)}`),
  ),
  center(
    "A line of 50 MB",
    "keypoints_malformed",
    file(() => `${smoothedFile(2)}${"1 ".repeat(25e6)}\n`),
  ),
  center(
    "A zip of 3 GB unpacked",
    "zip_too_large",
    zip(() => [{ name: "a", data: small, size: 3 * 2 ** 30 }]),
  ),
  center(
    "A zip that expands 1,000 times",
    "zip_expands_too_far",
    zip(() => [{ name: "a", data: Buffer.alloc(2e8, " ") }]),
  ),
  center(
    "A zip that holds more than it claims",
    "zip_damaged",
    zip(() => [{ name: "a", data: Buffer.alloc(2e8, " "), size: 1e6 }]),
  ),
  center(
    "A zip of 600,000 files",
    "zip_too_many_files",
    zip(() => Array(6e5).fill({ name: "a", data: small, method: 0, crc: 0 })),
  ),
  center(
    "A zip with a path that climbs out",
    "zip_climbs_out",
    zip(() => [{ name: "../a.json", data: small }]),
  ),
];

/** The CLI's words for one of these at `input`, given a sound motion. */
export const wordsFor = ({ command, option }, input, motion) => [command, ...(option ? [motion, option] : []), input];
