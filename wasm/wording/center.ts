import type { RefusalWording, WarningWording } from "./phrase.js";

export const centerRefusals = {} satisfies RefusalWording;

export const centerWarnings = {} satisfies WarningWording;
