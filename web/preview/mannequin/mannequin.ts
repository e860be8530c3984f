import { Color3 } from "@babylonjs/core/Maths/math.color.pure.js";
import { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";
import { body } from "./body.ts";
import { head } from "./head.ts";
import { type Part, paints } from "./part.ts";
import { boneIndex, pmxBones } from "./skeleton.ts";
import { normalOf, overGrid, type Surface, trianglesOf } from "./surface.ts";

function material(name: Part["paint"], indexCount: number): PmxObject.Material {
  const { color, outlined, shaded } = paints[name];
  return {
    name,
    englishName: "",
    comment: "",
    indexCount,
    diffuse: [...Color3.FromHexString(color).asArray(), 1],
    ambient: [0, 0, 0],
    specular: [0, 0, 0],
    shininess: 1,
    flag: outlined ? PmxObject.Material.Flag.EnabledToonEdge : 0,
    edgeColor: [0.2, 0.18, 0.3, 1],
    edgeSize: 1.4,
    textureIndex: -1,
    sphereTextureIndex: -1,
    sphereTextureMode: PmxObject.Material.SphereTextureMode.Off,
    isSharedToonTexture: shaded,
    toonTextureIndex: shaded ? 0 : -1,
  };
}

const verticesOf = ({ bone, surface }: Part): PmxObject.Vertex[] =>
  overGrid(surface, (u, v) => ({
    position: surface.at(u, v).asArray(),
    normal: normalOf(surface, u, v).asArray(),
    uv: [u, v],
    additionalVec4: [],
    weightType: PmxObject.Vertex.BoneWeightType.Bdef1,
    boneWeight: { boneIndices: boneIndex(bone), boneWeights: null },
    edgeScale: 1,
  }));

const movement = (from: Surface, to: Surface) => overGrid(from, (u, v) => to.at(u, v).subtract(from.at(u, v)));

/** The built-in model, in the form that babylon-mmd reads a PMX into. */
export function mannequin(): PmxObject {
  const vertices: PmxObject.Vertex[] = [];
  const indices: number[] = [];
  const materials: PmxObject.Material[] = [];
  const morphs = new Map<string, { indices: number[]; offsets: number[] }>();
  const parts = [...body(), ...head()];

  for (const paint of Object.keys(paints) as Part["paint"][]) {
    const firstIndex = indices.length;
    for (const part of parts.filter((candidate) => candidate.paint === paint)) {
      const first = vertices.length;
      vertices.push(...verticesOf(part));
      indices.push(...trianglesOf(part.surface).map((index) => first + index));
      for (const [name, shape] of Object.entries(part.morphs ?? {})) {
        const morph = morphs.get(name) ?? { indices: [], offsets: [] };
        morphs.set(name, morph);
        for (const [index, offset] of movement(part.surface, shape).entries()) {
          morph.indices.push(first + index);
          morph.offsets.push(...offset.asArray());
        }
      }
    }
    materials.push(material(paint, indices.length - firstIndex));
  }
  return {
    header: { modelName: "mannequin", additionalVec4Count: 0 } as PmxObject.Header,
    vertices,
    indices: Int32Array.from(indices),
    textures: [],
    materials,
    bones: pmxBones(),
    morphs: [...morphs].map(([name, morph]) => ({
      name,
      englishName: "",
      category: PmxObject.Morph.Category.Other,
      type: PmxObject.Morph.Type.VertexMorph,
      indices: Int32Array.from(morph.indices),
      positions: Float32Array.from(morph.offsets),
    })),
    displayFrames: [],
    rigidBodies: [],
    joints: [],
    softBodies: [],
  };
}
