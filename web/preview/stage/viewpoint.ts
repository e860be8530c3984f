import { Camera } from "@babylonjs/core/Cameras/camera.pure.js";
import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { MmdCamera } from "babylon-mmd/esm/Runtime/mmdCamera.pure.js";
import type { Motion } from "../motion/read.ts";
import type { Orbit } from "../orbit.ts";

const orbitFov = Math.PI / 6;
/** Half of what the orbit shows at first, in the dancer's heights. */
const framing = { halfHeight: 0.72, halfWidth: 0.52 };
/** How far the dancer may go before the camera follows, in their heights. */
const leeway = { across: 0.35, up: 0.1, down: 0.35 };
/** The shape of the picture that camera motions are made for. */
const filmAspect = 16 / 9;

/** The camera of one pane. */
export class Viewpoint {
  readonly camera: MmdCamera;
  readonly #projections: Motion["projections"];
  #followed = Vector3.Zero();
  /** The farthest that a dancer has been from the middle of all, so that the view does not pump in and out. */
  #spread = 0;

  constructor(scene: Scene, motion: Motion, pane: number, panes: number) {
    this.camera = new MmdCamera("pane", undefined, scene, false);
    this.camera.viewport = new Viewport(pane / panes, 0, 1 / panes, 1);
    this.camera.setRuntimeAnimation(this.camera.createRuntimeAnimation(motion.tracks));
    this.#projections = motion.projections;
  }

  get hasCameraKeys(): boolean {
    return this.#projections.length > 0;
  }

  get #aspect(): number {
    return this.camera.getEngine().getAspectRatio(this.camera);
  }

  /** Looks through the motion's own camera. A narrow pane shows more above and below, so that no side is lost. */
  film(frame: number, hasItsShape: boolean): void {
    const { camera } = this;
    camera.animate(frame);
    const slope = Math.tan(camera.fov / 2) * (hasItsShape ? 1 : Math.max(1, filmAspect / this.#aspect));
    camera.fov = 2 * Math.atan(slope);
    const key = this.#projections.findLast(({ frameNumber }) => frameNumber <= frame) ?? this.#projections[0];
    camera.mode = key?.orthographic ? Camera.ORTHOGRAPHIC_CAMERA : Camera.PERSPECTIVE_CAMERA;
    camera.orthoTop = slope * Math.abs(camera.distance);
    camera.orthoBottom = -camera.orthoTop;
    camera.orthoRight = camera.orthoTop * this.#aspect;
    camera.orthoLeft = -camera.orthoRight;
  }

  /** Circles the dancers. The camera stays put until they near the edge: a still floor shows a sliding foot. */
  orbit({ yaw, pitch, zoom, lift }: Orbit, height: number, travels: readonly Vector3[]): void {
    const { camera } = this;
    const travel = travels.reduce((sum, next) => sum.add(next)).scale(1 / travels.length);
    this.#spread = Math.max(this.#spread, ...travels.map((own) => Vector3.Distance(own, travel) || 0));
    const halfWidth = framing.halfWidth + this.#spread / height;
    const halfHeight = (height * Math.max(framing.halfHeight, halfWidth / this.#aspect)) / zoom;
    const spareWidth = (halfHeight * this.#aspect) / height - halfWidth;
    if (Number.isFinite(travel.length())) {
      this.#follow(travel, height * Clamp(spareWidth, 0, leeway.across / zoom), height / Math.max(zoom, 1));
    }
    camera.mode = Camera.PERSPECTIVE_CAMERA;
    camera.fov = orbitFov;
    camera.target = new Vector3(0, lift * height, 0).add(this.#followed);
    camera.rotation.set(-pitch, -yaw, 0);
    camera.distance = -halfHeight / Math.tan(orbitFov / 2);
  }

  #follow(travel: Vector3, leash: number, height: number): void {
    const lag = this.#followed.subtract(travel).multiplyByFloats(1, 0, 1);
    this.#followed = travel.add(lag.length() > leash ? lag.normalize().scale(leash) : lag);
    this.#followed.y -= Clamp(travel.y, -leeway.down * height, leeway.up * height);
  }
}
