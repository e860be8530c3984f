import type { Quaternion, Vector } from "./space.ts";

export interface BoneKey {
  name: string;
  frame: number;
  position?: Vector;
  rotation?: Quaternion;
  /** x1, y1, x2, y2 of the curve that ends at this key, 0-127. */
  curve: readonly [number, number, number, number];
}

export interface MorphKey {
  name: string;
  frame: number;
  weight: number;
}

export interface Keys {
  bones: BoneKey[];
  morphs: MorphKey[];
}

const u32 = (value: number): number[] => [...new Uint8Array(Uint32Array.of(value).buffer)];
const f32 = (...values: number[]): number[] => [...new Uint8Array(Float32Array.from(values).buffer)];
const padded = (bytes: number[], width: number): number[] => Array.from({ length: width }, (_, i) => bytes[i] ?? 0);

/** Browsers decode CP932 but do not encode it, so its kana and common kanji are looked up backwards. */
function cp932Encoder(): (text: string) => number[] {
  const decoder = new TextDecoder("shift_jis");
  const codes = new Map<string, number[]>();
  for (let code = 0x8140; code < 0xa000; code++) {
    const bytes = [code >> 8, code & 0xff];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return (text) => [...text].flatMap((character) => codes.get(character) ?? [character.charCodeAt(0)]);
}

/** All four channels share the curve. Each row of 16 bytes is the one before, shifted by a byte. */
function curveBytes(curve: BoneKey["curve"]): number[] {
  const row = curve.flatMap((value) => [value, value, value, value]);
  const bytes = [0, 1, 2, 3].flatMap((shift) => padded(row.slice(shift), row.length));
  // Bytes 2 and 3 are the physics flag.
  return bytes.fill(0, 2, 4);
}

export function writeVmd({ bones, morphs }: Keys): Uint8Array<ArrayBuffer> {
  const encode = cp932Encoder();
  const field = (text: string, width: number) => padded(encode(text), width);
  const boneRecords = bones.map(({ name, frame, position = [0, 0, 0], rotation = [0, 0, 0, 1], curve }) =>
    [field(name, 15), u32(frame), f32(...position, ...rotation), curveBytes(curve)].flat(),
  );
  const morphRecords = morphs.map(({ name, frame, weight }) => [field(name, 15), u32(frame), f32(weight)].flat());
  const sections = [boneRecords, morphRecords, [], [], [], []].map((records) => [u32(records.length), ...records]);
  return Uint8Array.from([field("Vocaloid Motion Data 0002", 30), field("Sugatami", 20), ...sections].flat(2));
}
