import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";

/** Where the viewer looks from. All panes share it. */
export interface Orbit {
  /** Radians. At 0 the camera is in front of the stage, and level. */
  yaw: number;
  pitch: number;
  /** 1 shows the whole dancer. */
  zoom: number;
  /** The height that the camera looks at, in the dancer's heights. */
  lift: number;
}

/** `zoom` is a factor; the rest are added. */
export type OrbitChange = Partial<Orbit>;

export const frontView: Orbit = { yaw: 0, pitch: 0.16, zoom: 1, lift: 0.5 };
/** From higher, where a path on the floor can be read. */
export const pathView: Orbit = { ...frontView, pitch: 0.26, zoom: 1, lift: 0.48 };

export const zoomStep = 1.25;

export const changed = (orbit: Orbit, { yaw = 0, pitch = 0, zoom = 1, lift = 0 }: OrbitChange): Orbit => ({
  yaw: orbit.yaw + yaw,
  pitch: Clamp(orbit.pitch + pitch, -0.3, Math.PI / 2),
  zoom: Clamp(orbit.zoom * zoom, 0.1, 8),
  lift: Clamp(orbit.lift + lift / orbit.zoom, 0, 1.2),
});
