import type { MirrorReport } from "#core";
import { Output, requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";
import { type ModelInput, readModel } from "./model.js";

export interface MirrorOptions {
  /** Reflect the camera too, so that the picture is the original flipped. Without it, camera keys are refused. */
  readonly scene?: boolean | undefined;
  /** Swap sided morphs and winks. On by default only with a model. */
  readonly morphs?: boolean | undefined;
  /** Pair bones and morphs by this model's own shape. */
  readonly model?: ModelInput | undefined;
}

export interface MirrorResult {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly report: MirrorReport;
}

export function mirror(core: Core, file: Uint8Array, { scene = false, morphs, model }: MirrorOptions): MirrorResult {
  const output = new Output();
  const settings = { scene, morphs, model: model && readModel(core, model).symmetry };
  const report = unwrap(core.mirror(requireBytes(file), output, settings));
  return { bytes: output.bytes, report };
}
