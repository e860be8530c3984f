// What comes back from the worker. It is worded there in every language, so the wording is shipped only once.
import type { Refusal, Warning } from "sugatami";
import type { Words } from "../i18n/index.ts";

export interface Problem {
  readonly code?: Refusal["code"];
  /** The one that the library named, among several that it was given. */
  readonly file?: string;
  readonly words: Words;
}

export interface Refused {
  /** The file concerned. */
  readonly name?: string | undefined;
  readonly problem: Problem;
}

export interface Note {
  readonly code: Warning["code"];
  readonly words: Words;
  readonly names: readonly string[];
}

export type Outcome<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** For a fault that is not the file's. */
export const unexpected = (error: unknown): Problem => ({
  words: {
    en: `Something went wrong. Reload the page and try again. (${error})`,
    ja: `予期しないエラーが起きました。ページを再読み込みして、やり直してください。(${error})`,
    zh: `发生了意外错误。请刷新页面后重试。(${error})`,
  },
});

const unreadable: Words = {
  en: "The file could not be read. It may have been moved or changed since it was chosen: choose it again.",
  ja: "ファイルを読み込めませんでした。選んだあとに移動・変更された可能性があります。もう一度選んでください。",
  zh: "无法读取文件。它可能在选择之后被移动或修改了，请重新选择。",
};

/** For what was thrown while files were being listed or read. */
export const problemOf = (error: unknown): Problem =>
  error instanceof DOMException ? { words: unreadable } : unexpected(error);
