import type { Model } from "#core";
import { requireBytes } from "./bytes.js";
import { type Core, unwrap } from "./engine.js";

/** A PMX or PMD file, or what `readModel` gave for one. */
export type ModelInput = Uint8Array | Model;

export function readModel(core: Core, model: ModelInput): Model {
  return "symmetry" in model ? model : unwrap(core.readModel(requireBytes(model)));
}

export function fits(core: Core, model: ModelInput, file: Uint8Array): boolean {
  return unwrap(core.fits(readModel(core, model).symmetry, requireBytes(file)));
}
