// Babylon's modules register what they offer when they are imported. These are the ones that the preview needs.
import "@babylonjs/core/Materials/standardMaterial.js";
import "@babylonjs/core/Meshes/mesh.js";
import "babylon-mmd/esm/Loader/mmdOutlineRenderer.js";
import "babylon-mmd/esm/Runtime/Animation/mmdRuntimeCameraAnimation.js";
import "babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js";
// Babylon would fetch these one after another before the first picture.
import "@babylonjs/core/Shaders/default.fragment.js";
import "@babylonjs/core/Shaders/default.vertex.js";
import "babylon-mmd/esm/Loader/Shaders/mmdOutline.fragment.js";
import "babylon-mmd/esm/Loader/Shaders/mmdOutline.vertex.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.pure.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import { RegisterDxBmpTextureLoader } from "babylon-mmd/esm/Loader/registerDxBmpTextureLoader.js";
import { SdefInjector } from "babylon-mmd/esm/Loader/sdefInjector.js";

/** An empty scene on a clear canvas, through which the page's theme shows. Throws without WebGL. */
export function createScene(canvas: HTMLCanvasElement): Scene {
  Logger.LogLevels = Logger.ErrorLogLevel;
  RegisterDxBmpTextureLoader();
  const engine = new Engine(canvas, true, {
    doNotHandleContextLost: true,
    doNotHandleTouchAction: true,
    loseContextOnDispose: true,
    powerPreference: "default",
    stencil: false,
  });
  engine.canvasTabIndex = 0;
  SdefInjector.OverrideEngineCreateEffect(engine);

  const scene = new Scene(engine);
  scene.detachControl();
  scene.autoClear = false;
  // Dancers are drawn one after another, and must hide each other.
  scene.autoClearDepthAndStencil = false;
  scene.clearColor = new Color4(0, 0, 0, 0);
  // The share of a material's ambient colour at which babylon-mmd looks like MMD.
  scene.ambientColor = new Color3(0.5, 0.5, 0.5);
  return scene;
}
