import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.pure.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";

export interface Decal {
  mesh: Mesh;
  material: ShaderMaterial;
}

export interface DecalShader {
  vertexSource: string;
  fragmentSource: string;
  uniforms: string[];
}

/** A drawing on the floor. It goes under the model and hides nothing, not even a foot that sinks through. */
export function createDecal(scene: Scene, order: number, { uniforms, ...sources }: DecalShader): Decal {
  const material = new ShaderMaterial("decal", scene, sources, {
    attributes: ["position"],
    uniforms: ["viewProjection", ...uniforms],
    needAlphaBlending: true,
  });
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  const mesh = new Mesh("decal", scene);
  mesh.material = material;
  mesh.alphaIndex = order;
  mesh.alwaysSelectAsActiveMesh = true;
  return { mesh, material };
}
