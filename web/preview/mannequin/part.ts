import type { Surface } from "./surface.ts";

/** The left side is warm and the right side cool, so that a mirrored move is plain to see. */
export const paints = {
  skin: { color: "#fbe9da", outlined: true, shaded: true },
  face: { color: "#fbe9da", outlined: true, shaded: false },
  suit: { color: "#f1eff7", outlined: true, shaded: true },
  trim: { color: "#6a6499", outlined: true, shaded: true },
  左: { color: "#f4795f", outlined: true, shaded: true },
  右: { color: "#2fb5bd", outlined: true, shaded: true },
  ink: { color: "#3a3355", outlined: false, shaded: false },
  glint: { color: "#ffffff", outlined: false, shaded: false },
  blush: { color: "#f9bfb4", outlined: false, shaded: false },
  lips: { color: "#d1566a", outlined: false, shaded: false },
} as const;

/** A rigid piece of the mannequin. */
export interface Part {
  bone: string;
  paint: keyof typeof paints;
  surface: Surface;
  /** Its shape under each morph that moves it. */
  morphs?: Record<string, Surface>;
}
