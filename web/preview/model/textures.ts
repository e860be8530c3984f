import type { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";
import type { IArrayBufferFile } from "babylon-mmd/esm/Loader/referenceFileResolver.js";
import { SharedToonTextures } from "babylon-mmd/esm/Loader/sharedToonTextures.js";
import { PathNormalize } from "babylon-mmd/esm/Loader/Util/pathNormalize.js";
import { nameOf } from "../../intake/entry.ts";
import { withoutPlainDds } from "./dds.ts";

/** A file beside a model. Its path is relative to the model's folder. */
export interface Asset {
  path: string;
  file: Blob;
}

export interface TexturedModel {
  model: PmxObject;
  pictures: IArrayBufferFile[];
  /** Textures that the model's materials use and that were not found. */
  missing: string[];
}

/** Windows ignores case and takes either slash; macOS stores kana decomposed. */
const comparable = (path: string): string =>
  PathNormalize(path.replace(/[\\/]+/g, "/"))
    .normalize()
    .toLowerCase();

/** Files picked one by one have lost their folders, so a name alone will do where only one file has it. */
function find(path: string, assets: readonly Asset[]): Blob | undefined {
  const wanted = comparable(path);
  const namesakes = assets.filter((asset) => nameOf(comparable(asset.path)) === nameOf(wanted));
  const exact = namesakes.find((asset) => comparable(asset.path) === wanted);
  return (exact ?? (namesakes.length === 1 ? namesakes[0] : undefined))?.file;
}

/** Most materials are pure white under their texture. Without it, shaded grey keeps the shape readable. */
const clay = ({ diffuse }: PmxObject.Material): Partial<PmxObject.Material> => ({
  diffuse: [0.8, 0.78, 0.82, diffuse[3]],
  ambient: [0, 0, 0],
});

const sharedToonName = (index: number): string => `toon${String(index + 1).padStart(2, "0")}.bmp`;

/** MMD's own toon01.bmp to toon10.bmp, which models use without carrying them. */
function sharedToon(path: string): Blob | undefined {
  const number = /^toon(\d\d)\.bmp$/.exec(nameOf(comparable(path)))?.[1];
  const base64 = SharedToonTextures.Data[Number(number)]?.split(",")[1];
  return base64 ? new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]) : undefined;
}

/**
 * Babylon chooses a decoder by extension, and would fetch some from its CDN. MMD goes by content, and models rely on
 * that (.spa, .sph, a PNG named .bmp). Browsers tell their own formats apart, and TGA has no signature.
 */
function extensionOf(data: ArrayBuffer): string {
  const head = String.fromCharCode(...new Uint8Array(data.slice(0, 4)));
  if (head.startsWith("BM")) {
    return "bmp";
  }
  if (head === "DDS ") {
    return "dds";
  }
  return /^(.PNG|\xff\xd8|GIF8|RIFF)/.test(head) ? "png" : "tga";
}

/** Points the materials at pictures in memory, or at none, so that loading the model requests nothing. */
export async function withTextures(model: PmxObject, assets: readonly Asset[]): Promise<TexturedModel> {
  const indices = new Map<string, number>();
  const files: Blob[] = [];
  const missing = new Set<string>();
  const use = (path: string | undefined): number => {
    if (!path) {
      return -1;
    }
    if (!indices.has(path)) {
      const file = find(path, assets) ?? sharedToon(path);
      indices.set(path, file ? files.push(file) - 1 : -1);
      if (!file) {
        missing.add(path);
      }
    }
    return indices.get(path) ?? -1;
  };
  const materials = model.materials.map((material) => {
    const texture = model.textures[material.textureIndex];
    const toon = material.isSharedToonTexture
      ? sharedToonName(material.toonTextureIndex)
      : model.textures[material.toonTextureIndex];
    const bare = Boolean(texture) && use(texture) < 0;
    return {
      ...material,
      ...(bare && clay(material)),
      textureIndex: use(texture),
      sphereTextureIndex: material.sphereTextureMode ? use(model.textures[material.sphereTextureIndex]) : -1,
      isSharedToonTexture: false,
      toonTextureIndex: use(bare ? sharedToonName(0) : toon),
    };
  });
  const pictures = await Promise.all(
    files.map(async (file, index) => {
      const data = withoutPlainDds(await file.arrayBuffer());
      return { relativePath: `${index}.${extensionOf(data)}`, mimeType: undefined, data };
    }),
  );
  const textures = pictures.map((picture) => picture.relativePath);
  return { model: { ...model, materials, textures }, pictures, missing: [...missing] };
}
