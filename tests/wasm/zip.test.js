import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { listZip, readZipEntry, SugatamiError, writeZip } from "sugatami";
import { toCp932 } from "../support/cp932.js";

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const u64 = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
const crcOf = (data) => gzipSync(data).subarray(-8).readUInt32LE();
const words = Buffer.from("左右反転 ".repeat(20));

/** A zip with just the fields that are asked for, true or not. With `wide`, it is a Zip64. */
function handmade(entries, wide = false) {
  const [locals, records] = [[], []];
  let offset = 0;
  for (const { name, data = words, flags = 0, method = 8, size = data.length, crc = crcOf(data), extra } of entries) {
    const packed = method === 8 ? deflateRawSync(data) : data;
    const label = Buffer.from(name);
    const extras = wide ? Buffer.concat([u16(1, 24), u64(size, packed.length, offset)]) : (extra ?? u16());
    const narrow = (value) => u32(wide ? 0xffffffff : value);
    const shared = [u16(20, flags, method, 0, 0), u32(crc), narrow(packed.length), narrow(size), u16(label.length)];
    records.push(u32(0x02014b50), u16(20), ...shared, u16(extras.length, 0, 0, 0, 0, 0), narrow(offset), label, extras);
    locals.push(Buffer.concat([u32(0x04034b50), ...shared, u16(0), label, packed]));
    offset += locals.at(-1).length;
  }
  const directory = Buffer.concat(records);
  const count = entries.length;
  const end64 = [u32(0x06064b50), u64(44), u16(45, 45), u32(0, 0), u64(count, count, directory.length, offset)];
  const locator = [u32(0x07064b50, 0), u64(offset + directory.length), u32(1)];
  const end = [u32(0x06054b50), u16(0, 0, count, count), u32(directory.length, wide ? 0xffffffff : offset), u16(2, 0)];
  return Buffer.concat([...locals, directory, ...(wide ? [...end64, ...locator] : []), ...end]);
}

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
  const cases = [
    [[{ name: "a", flags: 1 }], "zip_encrypted"],
    [[{ name: "a", method: 14 }], "zip_unsupported"],
    [[{ name: "a", crc: 1 }], "zip_damaged"],
    [[{ name: "a", data: Buffer.alloc(4e7), size: 100 }], "zip_damaged"],
    [[{ name: "a", size: 10, crc: crcOf(words.subarray(0, 10)) }], "zip_damaged"],
    [[{ name: "a", data: Buffer.alloc(4e7), size: 2 ** 30 }], "zip_damaged"],
    [[{ name: "a", size: 2 ** 31 - 1 }], "zip_damaged"],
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
