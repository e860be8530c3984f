// Turns what the library throws and reports into plain data, worded in every language.
import { describeRefusal, describeWarning, type Language, SugatamiError, type Warning } from "sugatami";
import type { Words } from "../i18n/index.ts";
import { type Note, type Outcome, type Problem, problemOf } from "./outcome.ts";

export const inEachLanguage = (describe: (language: Language) => string): Words => ({
  en: describe("en"),
  ja: describe("ja"),
  zh: describe("zh"),
});

export const toNotes = (warnings: readonly Warning[]): Note[] =>
  warnings.map((warning) => ({
    code: warning.code,
    names: warning.names,
    words: inEachLanguage((language) => describeWarning(warning, language)),
  }));

export function toProblem(thrown: unknown): Problem {
  // Memory can run out outside the core too, when a file is read or unzipped.
  const error = thrown instanceof RangeError ? new SugatamiError({ code: "crashed" }) : thrown;
  if (error instanceof SugatamiError) {
    const { code, refusal } = error;
    return { code, file: refusal.file, words: inEachLanguage((language) => describeRefusal(refusal, language)) };
  }
  return problemOf(error);
}

export async function attempt<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

/** The largest array that every browser gives. */
const mostBytes = 2 ** 31 - 1;

/** For zips and keypoint files, which may be larger than a motion. */
export function checkReadable({ size }: Blob, name = ""): void {
  if (size > mostBytes) {
    throw new SugatamiError({ code: "too_large", file: name, limit: mostBytes });
  }
}
