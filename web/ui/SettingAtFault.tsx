import type { JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";
import { Notice } from "./Notice.tsx";

const words: Words = {
  en: "One setting cannot be used. The reason stands beside it, in red.",
  ja: "使えない設定があります。赤字のメッセージが出ている項目を直してください。",
  zh: "有一项设置无法使用，原因以红字标在该项旁边。",
};

/** Stands where the download would. */
export function SettingAtFault(): JSX.Element {
  return <Notice tone="note">{say(words)}</Notice>;
}
