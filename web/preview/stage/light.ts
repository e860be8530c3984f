import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.pure.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Motion } from "../motion/read.ts";

/** MMD's default light has this value in each channel. */
const fullBrightness = 0.6;

/** From straight ahead, unlike MMD's, so that a mirrored pose is also shaded as its mirror image. */
const houseLight: Motion["lights"][number] = {
  frameNumber: 0,
  color: [fullBrightness, fullBrightness, fullBrightness],
  direction: [0, -0.55, 1],
};

/** Plays a motion's light keys, which blend linearly. */
export class Light {
  readonly #light: DirectionalLight;

  constructor(scene: Scene) {
    this.#light = new DirectionalLight("light", Vector3.Down(), scene);
    this.#light.intensity = 1 / fullBrightness;
  }

  update(keys: Motion["lights"], frame: number): void {
    const from = keys.findLast((key) => key.frameNumber <= frame) ?? keys[0] ?? houseLight;
    const to = keys.find((key) => key.frameNumber > frame) ?? from;
    const share = to === from ? 0 : (frame - from.frameNumber) / (to.frameNumber - from.frameNumber);
    const blend = (field: "color" | "direction") =>
      Vector3.Lerp(Vector3.FromArray(from[field]), Vector3.FromArray(to[field]), share);
    this.#light.direction = blend("direction");
    this.#light.diffuse.fromArray(blend("color").asArray());
    this.#light.diffuse.scaleToRef(fullBrightness, this.#light.specular);
  }
}
