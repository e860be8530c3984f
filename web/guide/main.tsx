// The how-to is a page of its own, so that it can stand open beside the work.
import "../ui/theme.css";
import "../ui/layout.css";
import "./guide.css";
import { type ComponentChildren, type JSX, render } from "preact";
import { language, say, type Words } from "../i18n/index.ts";
import { LanguagePicker } from "../i18n/LanguagePicker.tsx";
import { MmdWindow } from "./MmdWindow.tsx";
import { text } from "./text.ts";
import { Videos } from "./Videos.tsx";

const screenshots = import.meta.glob<string>("./pictures/*.jpg", { eager: true, import: "default" });

function Screenshot({ name, shows }: { name: "desk" | "timeline"; shows: Words }): JSX.Element {
  return <img src={screenshots[`./pictures/${name}.${language.value}.jpg`]} alt={say(shows)} />;
}

interface StepProps {
  readonly title: Words;
  readonly points: readonly Words[];
  /** Whether the picture has the points' numbers on it. */
  readonly numbered?: boolean;
  readonly children?: ComponentChildren;
}

function Step({ title, points, numbered = false, children }: StepProps): JSX.Element {
  const List = numbered ? "ol" : "ul";
  return (
    <section>
      <h2>{say(title)}</h2>
      {children}
      <List>
        {points.map((point) => (
          <li key={point.en}>{say(point)}</li>
        ))}
      </List>
    </section>
  );
}

function Guide(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <a class="brand" href="./">
          <img src="./icon.svg" alt="" width={32} height={32} />
          Sugatami <span lang="ja">姿見</span>
        </a>
        <LanguagePicker />
      </header>
      <main class="guide">
        <h1>{say(text.title)}</h1>
        <Step {...text.video}>
          <Videos />
        </Step>
        <Step {...text.drop} />
        <Step {...text.check} numbered>
          <Screenshot name="desk" shows={text.check.picture} />
        </Step>
        <Step {...text.mend}>
          <Screenshot name="timeline" shows={text.mend.picture} />
        </Step>
        <Step {...text.song} />
        <Step {...text.mmd} numbered>
          <MmdWindow />
        </Step>
        <Step {...text.mirror} />
      </main>
    </>
  );
}

render(<Guide />, document.body);
