// The library as the worker uses it.
import {
  describeRefusal,
  describeWarning,
  type Language,
  languages,
  load,
  SugatamiError,
  type Warning,
} from "sugatami";
import type { Words } from "../i18n/index.ts";
import { type Note, type Outcome, type Problem, unexpected } from "./outcome.ts";

export const library = load();

const unreadable: Words = {
  en: "The file could not be read. It may have been moved or changed since it was chosen: choose it again.",
  ja: "ファイルを読み込めませんでした。選んだあとに移動・変更された可能性があります。もう一度選んでください。",
  zh: "无法读取文件。它可能在选择之后被移动或修改了，请重新选择。",
};

const inEachLanguage = (describe: (language: Language) => string): Words =>
  Object.fromEntries(languages.map((language) => [language, describe(language)])) as Words;

export const toNote = (warning: Warning): Note => ({
  code: warning.code,
  words: inEachLanguage((language) => describeWarning(warning, language)),
});

export function toProblem(error: unknown): Problem {
  if (error instanceof SugatamiError) {
    return { code: error.code, words: inEachLanguage((language) => describeRefusal(error.refusal, language)) };
  }
  return error instanceof DOMException ? { words: unreadable } : unexpected(error);
}

export const attempt = <T>(work: () => Promise<T>): Promise<Outcome<T>> =>
  work().then(
    (value) => ({ value }),
    (error) => ({ problem: toProblem(error) }),
  );

/** A motion, pose or model. One past the limit is refused unread. */
export async function readMmdFile(file: Blob): Promise<Uint8Array> {
  (await library).checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
