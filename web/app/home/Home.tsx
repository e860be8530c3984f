import "./home.css";
import type { ComponentChildren, JSX } from "preact";
import { say, type Words } from "../../i18n/index.ts";
import { fromFiles } from "../../intake/collect.ts";
import { FileButton } from "../../intake/FileButton.tsx";
import { OpeningStatus } from "../../intake/OpeningStatus.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { current, open, opener, workspace } from "../session.ts";
import { Dancers } from "./Dancers.tsx";
import { text } from "./text.ts";

type Sample = "mirrorSample" | "traceSample";

/** A sample plays at once, unless the user has asked for less motion. */
async function trySample(sample: Sample): Promise<void> {
  await open(
    import("../../samples/index.ts").then(async (samples) => fromFiles([await samples[sample](workspace.inWorker)])),
  );
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    current.value?.job.playhead.toggle();
  }
}

function Offer({
  icon,
  name,
  does,
  sample,
  children,
}: {
  icon: IconName;
  name: Words;
  does: Words;
  sample: Sample;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="offer" aria-labelledby={sample}>
      <Icon name={icon} />
      <h2 id={sample}>{say(name)}</h2>
      <p>{say(does)}</p>
      {children}
      <button type="button" class="button" aria-describedby={sample} onClick={() => trySample(sample)}>
        <Icon name="play" />
        {say(text.sample)}
      </button>
    </section>
  );
}

function GoodVideo(): JSX.Element {
  return (
    <div class="good-video">
      <h3>{say(text.goodVideo)}</h3>
      <a href="./guide.html" target="_blank" rel="noopener">
        {say(text.guide)}
      </a>
      <ul>
        {[text.inView, text.clear, text.steady].map((point) => (
          <li key={point.en}>
            <Icon name="done" />
            {say(point)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function ModelNotice(): JSX.Element | null {
  const name = workspace.model.chosen.value?.file.name;
  return name ? (
    <Notice tone="note" about={name}>
      {say(text.modelReady)}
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
          <Offer icon="path" name={text.trace} does={text.traceDoes} sample="traceSample">
            <GoodVideo />
          </Offer>
          <Offer icon="mirror" name={text.mirror} does={text.mirrorDoes} sample="mirrorSample" />
        </div>
      </div>
    </>
  );
}
