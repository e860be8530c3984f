import { Output, requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";

export interface BoneKey {
  readonly name: string;
  readonly frame: number;
  /** x, y, z in model units. */
  readonly position?: readonly [number, number, number];
  /** A quaternion: x, y, z, w. */
  readonly rotation?: readonly [number, number, number, number];
  /** x1, y1, x2, y2 of the curve that ends at this key, from 0 to 127. Linear by default. */
  readonly curve?: readonly [number, number, number, number];
}

export interface MorphKey {
  readonly name: string;
  readonly frame: number;
  readonly weight: number;
}

export interface MotionKeys {
  readonly bones: readonly BoneKey[];
  readonly morphs: readonly MorphKey[];
}

const atRest = { position: [0, 0, 0], rotation: [0, 0, 0, 1], curve: [20, 20, 107, 107] };

export function writeMotion(core: Core, { bones, morphs }: MotionKeys): Uint8Array<ArrayBuffer> {
  const whole = bones.map((key) => ({ ...atRest, ...key }));
  return core.writeMotion(whole, [...morphs]) as Uint8Array<ArrayBuffer>;
}

export function modernize(core: Core, file: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Output();
  unwrap<void>({ error: core.modernize(requireBytes(file), output) });
  return output.bytes;
}
