import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { listZip, readZipEntry, SugatamiError, walkZip, writeZip } from "sugatami";
import { workspace } from "../support/cli.js";
import { toCp932 } from "../support/cp932.js";
import { crcOf, handmadeZip, u16 } from "../support/zip.js";

const words = Buffer.from("左右反転 ".repeat(20));
const handmade = (entries, wide) =>
  handmadeZip(
    entries.map((entry) => ({ data: words, ...entry })),
    wide,
  );
const namesIn = (zip) => listZip(zip).map(({ name }) => name);
const unpack = (zip) => listZip(zip, "a.zip").map((entry) => Buffer.from(readZipEntry(zip, entry)));

test("names are read as Japanese Windows, macOS, WinRAR and marked UTF-8 write them", () => {
  const name = "表ソ/ダンス.vmd";
  const unicodePath = Buffer.concat([u16(0x7075, 5 + Buffer.byteLength(name)), Buffer.alloc(5, 1), Buffer.from(name)]);
  // The second byte of 表 and of ソ is a backslash.
  assert.deepEqual(namesIn(handmade([{ name: toCp932(name.replace("/", "\\")) }])), [name]);
  assert.deepEqual(namesIn(handmade([{ name: name.normalize("NFD") }, { name: "__MACOSX/._a" }])), [name]);
  assert.deepEqual(namesIn(handmade([{ name: "??.vmd", extra: unicodePath }])), [name]);
  assert.deepEqual(namesIn(handmade([{ name, flags: 0x800 }, { name: toCp932("右") }])), [name, "右"]);
  assert.deepEqual(namesIn(handmade([{ name: "./a/" }, { name: "./a//b..c" }])), ["a/b..c"]);
});

test("names that are not UTF-8 are read in the code page that is chosen", () => {
  for (const [codePage, hex, name] of [
    ["gbk", "cee8b5b82fb6afd7f7", "舞蹈/动作"],
    ["big5", "b35ca55c", "許功"],
    ["euc-kr", "c3e3", "춤"],
  ]) {
    const zip = handmade([{ name: Buffer.from(hex, "hex") }, { name: "a" }, { name: "左", flags: 0x800 }]);
    assert.deepEqual(
      listZip(zip, "", { codePage }).map((entry) => [entry.name, entry.usesCodePage]),
      [
        [name, true],
        ["a", false],
        ["左", false],
      ],
    );
    assert.equal(listZip(handmade([{ name }]), "", { codePage })[0].name, name);
  }
});

test("zips within a zip are opened, and a bad one does not stop the rest", () => {
  const nest = (depth) =>
    depth === 0 ? words : handmade([{ name: depth === 1 ? "x" : "in.zip", data: nest(depth - 1) }]);
  const zip = handmade([
    { name: "a/b.ZIP", data: nest(3) },
    { name: "deep.zip", data: nest(4) },
    { name: "cut.zip", data: nest(1).subarray(0, 50) },
    { name: "...zip", data: nest(1) },
  ]);
  const [inner, deep, cut, dots] = walkZip(zip, "all.zip");
  assert.deepEqual([inner.name, inner.share, Buffer.from(inner.read())], ["a/b/in/in/x", 0.25, words]);
  assert.throws(deep.read, { code: "zip_nested_too_deeply" });
  assert.throws(cut.read, { code: "zip_damaged", message: /^all\.zip\/cut\.zip: / });
  assert.equal(dots.name, "...zip");
});

test("zips within a zip share its limits", () => {
  const claim = handmade([{ name: "x", size: 2 ** 27 }]);
  const files = [
    ...walkZip(handmade(Array.from({ length: 16 }, (_, index) => ({ name: `${index}.zip`, data: claim })))),
  ];
  assert.equal(files[14].name, "14/x");
  assert.throws(files[15].read, { code: "zip_too_large" });
});

test("stored, deflated and empty entries unpack, from a Zip64 too", () => {
  const long = Buffer.from(Array.from({ length: 1e5 }, (_, index) => Math.sin(index)).join());
  const entries = [
    { name: "a", method: 0 },
    { name: "b", data: long },
    { name: "c", data: Buffer.alloc(0) },
  ];
  for (const wide of [false, true]) {
    assert.deepEqual(unpack(handmade(entries, wide)), [words, long, Buffer.alloc(0)]);
  }
  assert.deepEqual(listZip(handmade([])), []);
});

test("a bad zip is refused with its name and the cause", () => {
  const noise = Buffer.from(Float64Array.from({ length: 1e5 }, (_, index) => Math.sin(index)).buffer);
  const cases = [
    [[{ name: "a", flags: 1 }], "zip_encrypted"],
    [[{ name: "a", method: 14 }], "zip_unsupported"],
    [[{ name: "a", crc: 1 }], "zip_damaged"],
    [[{ name: "a", data: Buffer.alloc(4e7), size: 100 }], "zip_damaged"],
    [[{ name: "a", size: 10, crc: crcOf(words.subarray(0, 10)) }], "zip_damaged"],
    [[{ name: "a", data: Buffer.alloc(4e7), size: 2 ** 30 }], "zip_expands_too_far"],
    [[{ name: "a", data: noise, size: 2 ** 27 + 1 }], "zip_damaged"],
    [[{ name: "a", size: 2 ** 27 }], "zip_damaged"],
    [["a", "b", "c"].map((name) => ({ name, size: 2 ** 30 })), "zip_too_large"],
    ...["../a", "a\\..\\..\\b", "/etc/a", "C:\\a"].map((name) => [[{ name }], "zip_climbs_out"]),
  ];
  for (const [entries, code] of cases) {
    assert.throws(() => unpack(handmade(entries)), { code, message: /^a\.zip: / });
  }
});

test("a zip cut anywhere is refused, and one with a changed byte never gives other contents", () => {
  const zip = handmade([{ name: "a" }, { name: "b", method: 0 }], true);
  for (let at = 0; at < zip.length - 2; at++) {
    assert.throws(() => unpack(zip.subarray(0, at)), { code: "zip_damaged" });
    for (const byte of [0, 0xff, zip[at] + 1, zip[at] ^ 0x80]) {
      try {
        assert.ok(unpack(Uint8Array.from(zip).with(at, byte)).every((data) => data.equals(words)));
      } catch (error) {
        assert.ok(error instanceof SugatamiError, `${error} for ${byte} at ${at}`);
      }
    }
  }
});

test("a written zip marks its names as UTF-8, and each is one that Windows can create", () => {
  const given = ["踊り/ダンス.vmd".normalize("NFD"), "A.vmd", "a.vmd", "../x\\y?.vmd", "nul.vmd", "__proto__/a"];
  const zip = writeZip(given.map((name) => ({ name, bytes: words })));
  const wanted = ["踊り/ダンス.vmd", "A.vmd", "a (2).vmd", "x/y_.vmd", "_nul.vmd", "__proto__/a"];
  assert.deepEqual(Object.keys(unzipSync(zip)), wanted);
  assert.deepEqual(unpack(zip), Array(given.length).fill(words));
});

test("a zip is compressed unless it is to be stored, and holds the same either way", () => {
  const [deflated, stored] = [false, true].map((store) => writeZip([{ name: "a.vmd", bytes: words }], { store }));
  assert.deepEqual([unpack(deflated), unpack(stored)], [[words], [words]]);
  assert.deepEqual([Buffer.from(deflated).includes(words), Buffer.from(stored).includes(words)], [false, true]);
});

test("a written zip unpacks to its own names in Info-ZIP's unzip", (t) => {
  const name = "舞蹈/ダンス_mirror.vmd";
  const { path } = workspace(t, { "a.zip": writeZip([{ name, bytes: words }]) });
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  assert.ifError(spawnSync("unzip", ["a.zip"], { cwd: path(""), env }).error);
  assert.deepEqual(readFileSync(path(name)), words);
});
