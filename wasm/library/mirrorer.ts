// The small wasm module, which the page loads first and the others build on.
import createCore, { type MirrorReport, type Model } from "#core";
import { readCoreBinary } from "#core-binary";
import { requireBytes } from "./bytes.js";
import { Engine, unwrap } from "./engine.js";
import { type MirrorOptions, type MirrorResult, mirror } from "./mirror.js";
import { fits, type ModelInput, readModel } from "./model.js";
import { type MotionKeys, modernize, writeMotion } from "./motion.js";

export type FileKind = MirrorReport["kind"];

export interface Mirrorer {
  /** Mirrors a VMD motion or a VPD pose. */
  mirror(file: Uint8Array, options?: MirrorOptions): MirrorResult;
  /** The report that mirroring would give, for any motion or pose that can be read. */
  inspect(file: Uint8Array): MirrorReport;
  /** Reads a PMX or PMD once for many calls. The result is plain data. */
  readModel(file: Uint8Array): Model;
  /** Whether a model has the bones that a motion or pose is for. A stage or a prop does not fit a dance. */
  fits(model: ModelInput, file: Uint8Array): boolean;
  /** The same keys in today's form of VMD, for readers that take no old header, early end or tail. */
  modernize(file: Uint8Array): Uint8Array<ArrayBuffer>;
  /** A VMD of these keys. */
  writeMotion(keys: MotionKeys): Uint8Array<ArrayBuffer>;
  /** What a file is. Its first 64 bytes are enough. */
  identify(head: Uint8Array): FileKind;
  /** Refuses a motion, pose or model by its size alone, so that a file past the limit need not be read. */
  checkSize(bytes: number): void;
}

/** Only the small module, which mirrors and reads models. */
export async function loadMirror(): Promise<Mirrorer> {
  const engine = new Engine(createCore, await readCoreBinary(new URL("../core/sugatami.wasm", import.meta.url)));
  // Every job needs this module, so it starts at once, and one that is broken fails here.
  engine.run(() => {});
  return {
    mirror: (file, options = {}) => engine.run((core) => mirror(core, file, options)),
    inspect: (file) => engine.run((core) => unwrap(core.inspect(requireBytes(file)))),
    readModel: (file) => engine.run((core) => readModel(core, file)),
    fits: (model, file) => engine.run((core) => fits(core, model, file)),
    modernize: (file) => engine.run((core) => modernize(core, file)),
    writeMotion: (keys) => engine.run((core) => writeMotion(core, keys)),
    identify: (head) => engine.run((core) => core.identify(requireBytes(head))),
    checkSize: (bytes) => engine.run((core) => unwrap<void>({ error: core.checkSize(bytes) })),
  };
}
