import "../ui/layout.css";
import type { JSX } from "preact";
import { say, type Text } from "../i18n/index.ts";
import { LanguagePicker } from "../i18n/LanguagePicker.tsx";
import { DropTarget } from "../intake/DropTarget.tsx";
import type { Entry } from "../intake/entry.ts";
import { FileButton } from "../intake/FileButton.tsx";
import { UpdatePrompt } from "../pwa/UpdatePrompt.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Home } from "./home/Home.tsx";
import { Remarks } from "./Remarks.tsx";
import { current, goHome, open } from "./session.ts";

const text = {
  open: { en: "Open", ja: "開く", zh: "打开" },
  guide: { en: "How to", ja: "使い方", zh: "使用方法" },
  promise: {
    en: "Works offline. Nothing leaves your device.",
    ja: "オフラインでも動作します。ファイルは外部に送信されません。",
    zh: "可离线使用，文件不会离开你的设备。",
  },
  licenses: { en: "Licences", ja: "ライセンス", zh: "许可证" },
} satisfies Text;

const drop = (entries: Promise<Entry[]>): Promise<void> => open(entries, "drop");

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <button type="button" class="brand" onClick={goHome}>
          <img src="./icon.svg" alt="" width={32} height={32} />
          Sugatami <span lang="ja">姿見</span>
        </button>
        <FileButton class="button quiet" onPick={open}>
          <Icon name="open" />
          {say(text.open)}
        </FileButton>
        <a class="button quiet" href="./guide.html" target="_blank" rel="noopener">
          {say(text.guide)}
        </a>
        <LanguagePicker />
      </header>
      <main>
        <UpdatePrompt />
        <Remarks />
        {current.value?.view ?? <Home />}
      </main>
      <footer class="colophon">
        <span>{say(text.promise)}</span>
        <a href="./licenses.txt" target="_blank" rel="noopener">
          {say(text.licenses)}
        </a>
      </footer>
      <DropTarget onDrop={drop} />
    </>
  );
}
