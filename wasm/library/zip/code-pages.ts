/** Those of Windows in Japanese, Simplified Chinese, Traditional Chinese and Korean, as `TextDecoder` names them. */
export const codePages = ["shift_jis", "gbk", "big5", "euc-kr"] as const;
export type CodePage = (typeof codePages)[number];

export interface ZipOptions {
  /** For names that are not UTF-8, of which a zip says nothing more. `shift_jis` by default. */
  readonly codePage?: CodePage | undefined;
}
