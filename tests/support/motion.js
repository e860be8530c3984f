// Writes VMD and VPD files for tests and benchmarks. It shares no code with the product.
import { toCp932 } from "./cp932.js";

const linearCurves = Uint8Array.from({ length: 64 }, (_, index) => (index % 16 < 8 ? 20 : 107));
const cameraCurves = Uint8Array.from({ length: 24 }, (_, index) => (index % 2 === 0 ? 20 : 107));

/**
 * bones: { name, frame, position, rotation, curve: [x1, y1, x2, y2] }; morphs: { name, frame, weight };
 * cameras: { frame, distance, target, rotation, fov }; lights: { frame, direction }; switches: { name, on, frame }.
 */
export function writeMotion({ model = "test", bones = [], morphs = [], cameras = [], lights = [], switches = [] }) {
  const ikFrames = [...new Set(switches.map(({ frame = 0 }) => frame))];
  const ikSize = 9 * ikFrames.length + 21 * switches.length;
  const bytes = Buffer.alloc(
    74 + 111 * bones.length + 23 * morphs.length + 61 * cameras.length + 28 * lights.length + ikSize,
  );
  const encoded = new Map();
  let at = 0;
  const raw = (values, width = values.length) => {
    bytes.set(values.slice(0, width), at);
    at += width;
  };
  const text = (name, width) => raw(encoded.get(name) ?? encoded.set(name, toCp932(name)).get(name), width);
  const count = (value) => {
    at = bytes.writeUInt32LE(value, at);
  };
  const floats = (...values) => {
    for (const value of values) {
      at = bytes.writeFloatLE(value, at);
    }
  };
  const section = (records, write) => {
    count(records.length);
    records.forEach(write);
  };

  text("Vocaloid Motion Data 0002", 30);
  text(model, 20);
  section(bones, ({ name, frame = 0, position = [0, 0, 0], rotation = [0, 0, 0, 1], curve }) => {
    text(name, 15);
    count(frame);
    floats(...position, ...rotation);
    raw(curve ? linearCurves.map((_, index) => curve[(index % 16) >> 2]) : linearCurves);
  });
  section(morphs, ({ name, frame = 0, weight = 1 }) => {
    text(name, 15);
    count(frame);
    floats(weight);
  });
  section(cameras, ({ frame = 0, distance = -45, target = [0, 10, 0], rotation = [0, 0, 0], fov = 30 }) => {
    count(frame);
    floats(distance, ...target, ...rotation);
    raw(cameraCurves);
    count(fov);
    raw([0]);
  });
  section(lights, ({ frame = 0, direction }) => {
    count(frame);
    floats(0.6, 0.6, 0.6, ...direction);
  });
  count(0);
  section(ikFrames, (frame) => {
    const named = switches.filter((each) => (each.frame ?? 0) === frame);
    count(frame);
    raw([1]);
    section(named, ({ name, on = true }) => {
      text(name, 20);
      raw([Number(on)]);
    });
  });
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function writePose(bones) {
  const numbers = (values) => values.map((value) => value.toFixed(6)).join();
  const blocks = bones.map(
    ({ name, position = [0, 0, 0], rotation = [0, 0, 0, 1] }, index) =>
      `Bone${index}{${name}\n  ${numbers(position)};\t// trans x,y,z\n  ${numbers(rotation)};\t// Quaternion\n}\n\n`,
  );
  const text = `Vocaloid Pose Data file\n\ntest.osm;\t// 親ファイル名\n${bones.length};\n\n${blocks.join("")}`;
  return toCp932(text.replaceAll("\n", "\r\n"));
}

const sidedBones = ["肩", "腕", "腕捩", "ひじ", "手首", "目", "足", "ひざ", "足首", "足ＩＫ", "つま先ＩＫ"].concat(
  ["親指", "人指", "中指", "薬指", "小指"].flatMap((finger) => [..."１２３"].map((joint) => finger + joint)),
);
export const standardBones = ["全ての親", "センター", "グルーブ", "上半身", "下半身", "首", "頭"].concat(
  sidedBones.flatMap((bone) => [`左${bone}`, `右${bone}`]),
);

/** A dance of about `size` bytes that keys every bone in every frame. */
export function writeDance(size, names = standardBones) {
  const bones = Array.from({ length: Math.round(size / 111) }, (_, key) => ({
    name: names[key % names.length],
    frame: Math.floor(key / names.length),
    position: [Math.sin(key), 0, Math.cos(key)],
    rotation: [0, Math.sin(key / 7), 0, Math.cos(key / 7)],
  }));
  const morphs = ["あ", "まばたき", "ウィンク", "ウィンク右"].map((name, frame) => ({ name, frame }));
  return writeMotion({ bones, morphs, switches: [{ name: "左足ＩＫ" }, { name: "右足ＩＫ", on: false }] });
}
