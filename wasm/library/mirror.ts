import type { MirrorReport, MirrorSettings, Model } from "#core";
import { Output, requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";
import { type ModelInput, readModel } from "./model.js";

export const bodyParts = ["arms", "upper", "lower", "face"] as const satisfies MirrorSettings["parts"];
export type BodyPart = (typeof bodyParts)[number];

export interface MirrorOptions {
  /** Reflect the camera too, so that the picture is the original flipped. Without it, camera keys are refused. */
  readonly scene?: boolean | undefined;
  /** Swap sided morphs and winks. On by default only with a model, or with the face among the parts. */
  readonly morphs?: boolean | undefined;
  /** Pair bones and morphs by this model's own shape. */
  readonly model?: ModelInput | undefined;
  /** Mirror only these. With none, everything is mirrored. */
  readonly parts?: readonly BodyPart[] | undefined;
}

export interface MirrorResult {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly report: MirrorReport;
}

export function mirrorSettings({ scene = false, morphs, parts = [] }: MirrorOptions, model?: Model): MirrorSettings {
  if (!parts.every((part) => bodyParts.includes(part))) {
    throw new TypeError(`A part is one of ${bodyParts.join(", ")}.`);
  }
  return { scene, morphs, model: model?.symmetry, parts: [...parts] };
}

export function mirror(core: Core, file: Uint8Array, options: MirrorOptions): MirrorResult {
  const output = new Output();
  const settings = mirrorSettings(options, options.model && readModel(core, options.model));
  const report = unwrap(core.mirror(requireBytes(file), output, settings));
  return { bytes: output.bytes, report };
}
