import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { EngineStore } from "@babylonjs/core/Engines/engineStore.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { MmdMaterialRenderMethod } from "babylon-mmd/esm/Loader/materialBuilderBase.js";
import { MmdStandardMaterialBuilder } from "babylon-mmd/esm/Loader/mmdStandardMaterialBuilder.js";
import { PmdReader } from "babylon-mmd/esm/Loader/Parser/pmdReader.js";
import type { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";
import { PmxReader } from "babylon-mmd/esm/Loader/Parser/pmxReader.js";
import { PmxLoader } from "babylon-mmd/esm/Loader/pmxLoader.pure.js";
import { mannequin } from "../mannequin/mannequin.ts";
import { silent } from "../silent.ts";
import { type Asset, type TexturedModel, withTextures } from "./textures.ts";

export interface ModelFiles {
  file: File;
  assets: readonly Asset[];
}

/** Outlines are measured in pixels, and a pane is about half the size of MMD's window. */
const outlineScale = 0.5;

// Babylon would decode a broken picture a second time, and babylon-mmd throws if that fails after the model has loaded.
EngineStore.UseFallbackTexture = false;

async function parse(file: File): Promise<PmxObject> {
  const reader = (await file.slice(0, 3).text()) === "Pmd" ? PmdReader : PmxReader;
  const model = await reader.ParseAsync(await file.arrayBuffer(), silent);
  if (model.indices.length === 0 || model.bones.length === 0) {
    throw new Error("The model has nothing to show");
  }
  return model;
}

/** The user's model, or else the mannequin. */
export const readModel = async (files?: ModelFiles): Promise<TexturedModel> =>
  withTextures(files ? await parse(files.file) : mannequin(), files?.assets ?? []);

/** Makes a model's meshes, which stay out of the scene until they are added. */
export function buildModel({ model, pictures }: TexturedModel, scene: Scene): Promise<AssetContainer> {
  class ParsedModelLoader extends PmxLoader {
    protected override _parseFileAsync = async () => model;
  }
  const materialBuilder = new MmdStandardMaterialBuilder();
  // As MMD draws: every material blended, in the model's order.
  materialBuilder.renderMethod = MmdMaterialRenderMethod.DepthWriteAlphaBlending;
  materialBuilder.afterBuildSingleMaterial = (material) => {
    material.outlineWidth *= outlineScale;
  };
  // The option's type names only File, but its resolver takes pictures in memory too.
  const loader = new ParsedModelLoader({ materialBuilder, referenceFiles: pictures as unknown as File[] });
  return new Promise((resolve) =>
    loader.loadFile(scene, new Uint8Array(), "", (state) => resolve(loader.loadAssetContainerAsync(scene, state, ""))),
  );
}
