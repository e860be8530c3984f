import "./home.css";
import type { JSX } from "preact";
import { IntakeStatus } from "../app/Result.tsx";
import { model, open } from "../app/session.ts";
import { say, type Words } from "../i18n/index.ts";
import { FileButton } from "../intake/FileButton.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Dancers } from "./Dancers.tsx";
import { text } from "./text.ts";

function Offer({ icon, name, does }: { icon: IconName; name: Words; does: Words }): JSX.Element {
  return (
    <section class="offer">
      <Icon name={icon} />
      <h2>{say(name)}</h2>
      <p>{say(does)}</p>
    </section>
  );
}

function ModelNotice(): JSX.Element | null {
  const refused = model.refused.value;
  const name = refused?.name ?? model.chosen.value?.file.name;
  return name ? (
    <Notice tone={refused ? "problem" : "note"} about={name}>
      {say(refused?.problem.words ?? text.modelReady)}
    </Notice>
  ) : null;
}

export function Home(): JSX.Element {
  return (
    <>
      <IntakeStatus />
      <ModelNotice />
      <div class="home">
        <div class="home-lead">
          <h1>{say(text.headline)}</h1>
          <p>
            <Icon name="lock" />
            {say(text.privacy)}
          </p>
        </div>
        <div class="looking-glass">
          <Dancers />
          <h2>{say(text.drop)}</h2>
          <p>{say(text.kinds)}</p>
          <FileButton class="button primary" onPick={open}>
            {say(text.files)}
          </FileButton>
          <FileButton class="button quiet" folder onPick={open}>
            {say(text.folder)}
          </FileButton>
        </div>
        <div class="offers">
          <Offer icon="mirror" name={text.mirror} does={text.mirrorDoes} />
          <Offer icon="path" name={text.center} does={text.centerDoes} />
        </div>
      </div>
    </>
  );
}
