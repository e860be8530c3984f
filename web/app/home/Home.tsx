import "./home.css";
import type { JSX } from "preact";
import { say, type Words } from "../../i18n/index.ts";
import { fromFiles } from "../../intake/collect.ts";
import { FileButton } from "../../intake/FileButton.tsx";
import { OpeningStatus } from "../../intake/OpeningStatus.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { current, open, opener, workspace } from "../session.ts";
import { Dancers } from "./Dancers.tsx";
import { text } from "./text.ts";

type Sample = "mirrorSample" | "centerSample";

/** A sample plays at once, unless the user has asked for less motion. */
async function trySample(sample: Sample): Promise<void> {
  await open(import("../../samples/index.ts").then((samples) => fromFiles(samples[sample]())));
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    current.value?.job.playhead.toggle();
  }
}

function Offer({
  icon,
  name,
  does,
  sample,
}: {
  icon: IconName;
  name: Words;
  does: Words;
  sample: Sample;
}): JSX.Element {
  return (
    <section class="offer" aria-labelledby={sample}>
      <Icon name={icon} />
      <h2 id={sample}>{say(name)}</h2>
      <p>{say(does)}</p>
      <button type="button" class="button" aria-describedby={sample} onClick={() => trySample(sample)}>
        <Icon name="play" />
        {say(text.sample)}
      </button>
    </section>
  );
}

function ModelNotice(): JSX.Element | null {
  const { model } = workspace;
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
      <OpeningStatus task={opener.task} />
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
          <Offer icon="mirror" name={text.mirror} does={text.mirrorDoes} sample="mirrorSample" />
          <Offer icon="path" name={text.center} does={text.centerDoes} sample="centerSample" />
        </div>
      </div>
    </>
  );
}
