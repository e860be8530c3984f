import "./layout.css";
import type { JSX } from "preact";
import { Home } from "../home/Home.tsx";
import { say, type Text } from "../i18n/index.ts";
import { LanguagePicker } from "../i18n/LanguagePicker.tsx";
import { DropTarget } from "../intake/DropTarget.tsx";
import { FileButton } from "../intake/FileButton.tsx";
import { MirrorView } from "../mirror/MirrorView.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import { begin, intakeProblem, job, open } from "./session.ts";

const text = {
  open: { en: "Open", ja: "開く", zh: "打开" },
} satisfies Text;

export function App(): JSX.Element {
  const current = job.value;
  return (
    <>
      <header class="masthead">
        <button type="button" class="brand" onClick={() => begin(undefined)}>
          <img src="./icon.svg" alt="" width={32} height={32} />
          Sugatami <span lang="ja">姿見</span>
        </button>
        <FileButton class="button quiet" onPick={open}>
          <Icon name="open" />
          {say(text.open)}
        </FileButton>
        <LanguagePicker />
      </header>
      <main>
        {intakeProblem.value && <Notice tone="problem">{say(intakeProblem.value.words)}</Notice>}
        {current ? <MirrorView key={current} job={current} /> : <Home />}
      </main>
      <DropTarget onDrop={open} />
    </>
  );
}
