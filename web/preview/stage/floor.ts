import type { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Dancer } from "../model/dancer.ts";
import { createDecal, type Decal } from "./decal.ts";

/** The bones that cast a soft shadow, and its radius in model units. Shadows show whether a foot is down. */
const shadows = { 下半身: 3.6, 左足首: 1.3, 右足首: 1.3, 左つま先: 1.1, 右つま先: 1.1 };

const vertexSource = `
  attribute vec3 position;
  uniform mat4 viewProjection;
  uniform vec3 focus;
  uniform float reach;
  varying vec2 place;
  void main() {
    place = focus.xz + reach * position.xz;
    gl_Position = viewProjection * vec4(place.x, 0.0, place.y, 1.0);
  }`;

// The grid is MMD's, five units a square. Its grey reads on both light and dark pages.
const fragmentSource = `
  uniform vec3 focus;
  uniform float reach;
  uniform float gridded;
  uniform vec4 shadows[${Object.keys(shadows).length}];
  varying vec2 place;
  float line(vec2 away, float pixels) {
    vec2 cover = 1.0 - abs(away) / (pixels * fwidth(place));
    return max(max(cover.x, cover.y), 0.0);
  }
  void main() {
    float grid = max(0.4 * line(mod(place + 2.5, 5.0) - 2.5, 1.1), 0.75 * line(place, 1.5));
    float ground = gridded * (0.1 + grid) * (1.0 - smoothstep(0.25, 1.0, distance(place, focus.xz) / reach));
    float shade = 0.0;
    for (int i = 0; i < ${Object.keys(shadows).length}; i++) {
      float radius = shadows[i].w;
      float nearness = 1.0 - smoothstep(radius, 5.0 * radius, shadows[i].y);
      shade += 0.2 * nearness * (1.0 - smoothstep(0.2, 1.0, distance(place, shadows[i].xz) / radius));
    }
    float alpha = ground + shade * (1.0 - ground);
    gl_FragColor = vec4(vec3(0.52, 0.52, 0.6) * ground * (1.0 - shade) / max(alpha, 0.001), alpha);
  }`;

/** An endless grid that fades with distance from what the camera looks at. */
export class Floor {
  readonly #decal: Decal;

  constructor(scene: Scene) {
    this.#decal = createDecal(scene, 0, {
      vertexSource,
      fragmentSource,
      uniforms: ["focus", "reach", "gridded", "shadows"],
    });
    this.#decal.mesh.setVerticesData("position", [-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1]);
    this.#decal.mesh.setIndices([0, 1, 2, 0, 2, 3]);
  }

  /** Without `gridded`, it draws only the shadows, for a second dancer on the same floor. */
  update(dancer: Dancer, focus: Vector3, cameraDistance: number, gridded: boolean): void {
    const outOfSight = [0, 1e6, 0];
    const casters = Object.entries(shadows).flatMap(([bone, radius]) => [
      ...(dancer.positionOf(bone)?.asArray() ?? outOfSight),
      radius,
    ]);
    this.#decal.material
      .setVector3("focus", focus)
      .setFloat("reach", Math.max(50, cameraDistance))
      .setFloat("gridded", Number(gridded))
      .setArray4("shadows", casters);
  }
}
