// The two tables must cover the core's lists of codes, or this file fails the type check.
import type { Refusal, Warning } from "#core";
import { centerRefusals, centerWarnings } from "./center.js";
import { fileRefusals } from "./files.js";
import { keypointRefusals, keypointWarnings } from "./keypoints.js";
import { motionRefusals, motionWarnings } from "./motion.js";
import type { Language, Phrase } from "./phrase.js";
import { zipRefusals } from "./zip.js";

export { type Language, languages } from "./phrase.js";

const refusals: Record<Refusal["code"], Phrase<Refusal>> = {
  ...fileRefusals,
  ...motionRefusals,
  ...keypointRefusals,
  ...centerRefusals,
  ...zipRefusals,
};

const warnings: Record<Warning["code"], Phrase<Warning>> = {
  ...motionWarnings,
  ...keypointWarnings,
  ...centerWarnings,
};

/** The cause and the cure, after the file's name if the refusal has one. */
export function describeRefusal(refusal: Refusal, language: Language): string {
  const text = refusals[refusal.code](refusal)[language];
  return refusal.file ? `${refusal.file}: ${text}` : text;
}

export function describeWarning(warning: Warning, language: Language): string {
  return warnings[warning.code](warning)[language];
}
