import type { Scene } from "@babylonjs/core/scene.js";
import { Dancer, type Routine } from "../model/dancer.ts";
import { buildModel } from "../model/load.ts";
import type { TexturedModel } from "../model/textures.ts";
import type { Panes } from "../motion/load.ts";
import type { Motion } from "../motion/read.ts";
import type { Orbit } from "../orbit.ts";
import { createScene } from "./engine.ts";
import { Floor } from "./floor.ts";
import { Light } from "./light.ts";
import { Pacer } from "./pacer.ts";
import { Trail } from "./trail.ts";
import { Viewpoint } from "./viewpoint.ts";

/** More pixels than this cost battery and cannot be seen. */
const mostPixelRatio = 2;

export interface Shot {
  frame: number;
  orbit: Orbit;
  /** Use a motion's own camera where it has one. */
  throughCamera: boolean;
  /** The canvas has the shape of the picture that the camera was made for. */
  overlaid: boolean;
}

/** Draws the panes side by side on one canvas, and only when something has changed. */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #scene: Scene;
  readonly #floor: Floor;
  readonly #trail: Trail;
  readonly #light: Light;
  readonly #pacer: Pacer;
  readonly #onDrawn: () => void;
  #dancer: Dancer | undefined;
  #motions: Panes<Motion> = [];
  #panes: { routines: Routine[]; viewpoint: Viewpoint }[] = [];
  #shot: Shot | undefined;
  #complete = false;
  /** Babylon's loader flips switches on the whole scene, so models are built one at a time. */
  #building: Promise<unknown> = Promise.resolve();

  /** Throws without WebGL. `onDrawn` is called after each complete picture. */
  constructor(canvas: HTMLCanvasElement, onDrawn: () => void) {
    this.#canvas = canvas;
    this.#onDrawn = onDrawn;
    this.#scene = createScene(canvas);
    this.#floor = new Floor(this.#scene);
    this.#trail = new Trail(this.#scene);
    this.#light = new Light(this.#scene);
    this.#pacer = new Pacer(canvas, () => this.#draw());
  }

  setModel(model: TexturedModel): Promise<void> {
    const built = this.#building.then(async () => {
      const dancer = new Dancer(model.model, await buildModel(model, this.#scene));
      this.#dancer?.dispose();
      this.#dancer = dancer;
      this.#complete = false;
      this.setMotions(this.#motions);
    });
    this.#building = Promise.allSettled([built]);
    return built;
  }

  setMotions(motions: Panes<Motion>): void {
    this.#motions = motions;
    for (const { viewpoint } of this.#panes) {
      viewpoint.camera.dispose();
    }
    this.#panes = (this.#dancer?.learn(motions) ?? []).map((routines, index) => ({
      routines,
      viewpoint: new Viewpoint(this.#scene, routines[0] as Routine, index, motions.length),
    }));
    this.redraw();
  }

  setPath(path: Float32Array | undefined): void {
    this.#trail.setPath(path);
    this.redraw();
  }

  setShot(shot: Shot): void {
    this.#shot = shot;
    this.redraw();
  }

  dispose(): void {
    this.#pacer.dispose();
    void this.#building.then(() => this.#scene.getEngine().dispose());
  }

  redraw(): void {
    this.#pacer.request();
  }

  #drawPane(dancer: Dancer, routines: Routine[], viewpoint: Viewpoint, shot: Shot): void {
    const { frame, orbit, throughCamera, overlaid } = shot;
    // The last to be posed is the first to be drawn.
    const travels = routines.toReversed().map((routine) => {
      dancer.pose(routine, frame);
      return dancer.travel;
    });
    if (throughCamera && viewpoint.hasCameraKeys) {
      viewpoint.film(frame, overlaid);
    } else {
      viewpoint.orbit(orbit, dancer.height, travels);
    }
    this.#light.update(routines[0]?.lights ?? [], frame);
    this.#scene.activeCamera = viewpoint.camera;
    for (const [index, routine] of routines.entries()) {
      if (index > 0) {
        dancer.pose(routine, frame);
      }
      this.#floor.update(dancer, viewpoint.camera.target, Math.abs(viewpoint.camera.distance), index === 0);
      this.#scene.render();
    }
  }

  #draw(): void {
    const dancer = this.#dancer;
    const { clientWidth, clientHeight } = this.#canvas;
    if (!dancer || !this.#shot || this.#panes.length * clientWidth * clientHeight === 0) {
      return;
    }
    const scene = this.#scene;
    const engine = scene.getEngine();
    const pixels = (length: number) => Math.round(length * Math.min(devicePixelRatio, mostPixelRatio));
    const panes = this.#panes.length;
    engine.setSize(pixels(clientWidth / panes) * panes, pixels(clientHeight));
    engine.beginFrame();
    engine.clear(scene.clearColor, true, true);
    this.#trail.update(this.#shot.frame);
    for (const { routines, viewpoint } of this.#panes) {
      this.#drawPane(dancer, routines, viewpoint, this.#shot);
    }
    engine.endFrame();
    // Shaders compile in the background, and a mesh is left out until its own is done.
    const wasComplete = this.#complete;
    this.#complete = scene.isReady();
    if (wasComplete && this.#complete) {
      this.#onDrawn();
    } else {
      this.redraw();
    }
  }
}
