// The library as the worker uses it.
import { type Language, load, SugatamiError, type Warning } from "sugatami";
import type { Words } from "../i18n/index.ts";
import { type Note, type Outcome, type Problem, problemOf } from "./outcome.ts";

export const library = load();
export const loadWording = () => import("./wording.ts");

export const inEachLanguage = (describe: (language: Language) => string): Words => ({
  en: describe("en"),
  ja: describe("ja"),
  zh: describe("zh"),
});

export async function toNotes(warnings: readonly Warning[]): Promise<Note[]> {
  const { describeWarning } = await loadWording();
  return warnings.map((warning) => ({
    code: warning.code,
    names: warning.names,
    words: inEachLanguage((language) => describeWarning(warning, language)),
  }));
}

export async function toProblem(thrown: unknown): Promise<Problem> {
  // Memory can run out outside the core too, when a file is read or unzipped.
  const error = thrown instanceof RangeError ? new SugatamiError({ code: "crashed" }) : thrown;
  if (error instanceof SugatamiError) {
    const { describeRefusal } = await loadWording();
    return { code: error.code, words: inEachLanguage((language) => describeRefusal(error.refusal, language)) };
  }
  return problemOf(error);
}

export async function attempt<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    // Fetched while the work begins. If that fails, whatever awaits it says so.
    loadWording().catch(() => {});
    return { value: await work() };
  } catch (error) {
    return { problem: await toProblem(error) };
  }
}

/** A motion, pose or model. One past the limit is refused unread. */
export async function readMmdFile(file: Blob): Promise<Uint8Array> {
  (await library).checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** The largest array that every browser gives. */
const mostBytes = 2 ** 31 - 1;

/** For zips and keypoint files, which may be larger than a motion. */
export function checkReadable({ size }: Blob, name = ""): void {
  if (size > mostBytes) {
    throw new SugatamiError({ code: "too_large", file: name, limit: mostBytes });
  }
}
