import { dance } from "./dance.ts";
import { filmedWalk } from "./film.ts";
import { writeVmd } from "./vmd.ts";

/** A short, lopsided dance for the standard bones. */
export const mirrorSample = (): File[] => [new File([writeVmd(dance())], "sample_dance.vmd")];

/** The keypoints of a dancer who walks in depth, turns, crouches and jumps. */
export const centerSample = (): File[] => [
  new File([JSON.stringify(filmedWalk())], "sample_walk.json", { type: "application/json" }),
];
