import type { Scene } from "@babylonjs/core/scene.js";
import { createDecal, type Decal } from "./decal.ts";

/** Model units. */
const halfWidth = 0.18;

// The path lies on the floor, so a vertex's y is free to hold its frame.
const vertexSource = `
  attribute vec3 position;
  uniform mat4 viewProjection;
  varying float reached;
  void main() {
    reached = position.y;
    gl_Position = viewProjection * vec4(position.x, 0.0, position.z, 1.0);
  }`;

const fragmentSource = `
  uniform float frame;
  varying float reached;
  void main() {
    gl_FragColor = vec4(0.93, 0.55, 0.1, reached <= frame ? 1.0 : 0.3);
  }`;

/** Two vertices a point, either side of the path. Points closer than its width would only knot it. */
function ribbon(path: Float32Array): number[] {
  const vertices: number[] = [];
  let [lastX = 0, , lastZ = 0] = path;
  for (let frame = 1; frame < path.length / 3; frame++) {
    const [x = 0, , z = 0] = path.subarray(3 * frame, 3 * frame + 3);
    const length = Math.hypot(x - lastX, z - lastZ);
    if (length > 2 * halfWidth) {
      const [asideX, asideZ] = [((z - lastZ) / length) * halfWidth, ((lastX - x) / length) * halfWidth];
      if (vertices.length === 0) {
        vertices.push(lastX + asideX, 0, lastZ + asideZ, lastX - asideX, 0, lastZ - asideZ);
      }
      vertices.push(x + asideX, frame, z + asideZ, x - asideX, frame, z - asideZ);
      [lastX, lastZ] = [x, z];
    }
  }
  return vertices;
}

/** The centre's path on the floor: strong where the dancer has been, faint ahead. */
export class Trail {
  readonly #decal: Decal;

  constructor(scene: Scene) {
    this.#decal = createDecal(scene, 1, { vertexSource, fragmentSource, uniforms: ["frame"] });
    this.#decal.mesh.setEnabled(false);
  }

  /** `path` is x, y, z for each frame from 0. */
  setPath(path: Float32Array | undefined): void {
    const { mesh } = this.#decal;
    const vertices = path ? ribbon(path) : [];
    mesh.setEnabled(vertices.length > 0);
    if (vertices.length > 0) {
      mesh.geometry?.dispose();
      mesh.setVerticesData("position", vertices);
      mesh.setIndices(Array.from({ length: vertices.length / 3 - 2 }, (_, i) => [i, i + 1, i + 2]).flat());
    }
  }

  update(frame: number): void {
    this.#decal.material.setFloat("frame", frame);
  }
}
