// Plays files in babylon-mmd, with its own readers and IK, and with no screen.
import "../../support/extensionless.js";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";

const mmd = (path) => import(`babylon-mmd/esm/${path}.js`);
const { VmdLoader } = await mmd("Loader/vmdLoader");
const { MmdCamera } = await mmd("Runtime/mmdCamera");
const { MmdRuntime } = await mmd("Runtime/mmdRuntime");
await mmd("Loader/pmdLoader");
await mmd("Loader/pmxLoader");
await mmd("Runtime/Animation/mmdRuntimeCameraAnimation");
await mmd("Runtime/Animation/mmdRuntimeModelAnimation");
Logger.LogLevels = Logger.ErrorLogLevel;

/**
 * For each frame, a map from each bone's name to its `position`, the directions of its three `axes`, and its place on
 * the `screen`, where the picture spans -1 to 1.
 */
export async function play({ model, dance, camera, frames }) {
  const engine = new NullEngine({ renderWidth: 1920, renderHeight: 1080 });
  const scene = new Scene(engine);
  const read = (motion) => new VmdLoader(scene).loadFromBufferAsync("", Uint8Array.from(motion).buffer);
  const pluginExtension = Buffer.from(model.subarray(0, 3)).toString() === "Pmd" ? ".pmd" : ".pmx";
  const { meshes } = await LoadAssetContainerAsync(Uint8Array.from(model), scene, { pluginExtension });
  const dancer = new MmdRuntime().createMmdModel(meshes[0]);
  dancer.setRuntimeAnimation(dancer.createRuntimeAnimation(await read(dance)));
  const lens = new MmdCamera("", undefined, scene);
  if (camera) {
    lens.setRuntimeAnimation(lens.createRuntimeAnimation(await read(camera)));
  }

  const poses = frames.map((frame) => {
    dancer.beforePhysics(frame);
    dancer.afterPhysics();
    lens.animate(frame);
    const toScreen = lens.getViewMatrix(true).multiply(lens.getProjectionMatrix(true));
    const measure = (bone) => {
      const world = bone.getWorldMatrixToRef(new Matrix());
      const { x, y } = Vector3.TransformCoordinates(world.getTranslation(), toScreen);
      const axes = [0, 1, 2].map((row) => world.getRow(row).toVector3().asArray());
      return { position: world.getTranslation().asArray(), axes, screen: [x, y] };
    };
    return new Map(dancer.runtimeBones.map((bone) => [bone.name, measure(bone)]));
  });
  engine.dispose();
  return poses;
}

export const distance = (a, b) => Math.hypot(...a.map((value, index) => value - b[index]));
const reflected = ([x, ...rest]) => [-x, ...rest];

/** The worst gaps between each bone of `twins` in `mirrored`, and the reflection of its twin in `original`. */
export function worstGaps(original, mirrored, twins) {
  const worst = { position: 0, axes: 0, screen: 0 };
  for (const [frame, pose] of mirrored.entries()) {
    for (const [name, twinName] of twins) {
      const [bone, twin] = [pose.get(name), original[frame].get(twinName)];
      worst.position = Math.max(worst.position, distance(bone.position, reflected(twin.position)));
      worst.screen = Math.max(worst.screen, distance(bone.screen, reflected(twin.screen)));
      // The y and z axes settle a rotation. The x axis points the other way in a mirror.
      worst.axes = Math.max(worst.axes, ...[1, 2].map((axis) => distance(bone.axes[axis], reflected(twin.axes[axis]))));
    }
  }
  return worst;
}
