import type { JSX } from "preact";
import { say, type Text } from "../i18n/index.ts";
import { Notice } from "../ui/Notice.tsx";
import { nextVersion, update } from "./install.ts";

const text = {
  ready: {
    en: "A new version is ready. Updating reloads the page, so save your work first.",
    ja: "新しいバージョンがあります。更新するとページを読み込み直すので、必要なファイルは先に保存してください。",
    zh: "有新版本可用。更新会刷新页面，请先保存需要的文件。",
  },
  update: { en: "Update", ja: "更新する", zh: "更新" },
  later: { en: "Later", ja: "あとで", zh: "稍后" },
} satisfies Text;

export function UpdatePrompt(): JSX.Element | null {
  const dismiss = (): void => {
    nextVersion.value = undefined;
  };
  const version = nextVersion.value;
  return version ? (
    <Notice
      tone="note"
      action={
        <>
          <button type="button" class="button" onClick={() => update(version)}>
            {say(text.update)}
          </button>
          <button type="button" class="button quiet" onClick={dismiss}>
            {say(text.later)}
          </button>
        </>
      }
    >
      {say(text.ready)}
    </Notice>
  ) : null;
}
