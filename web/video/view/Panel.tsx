import "./video.css";
import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { Switch } from "../../ui/fields.tsx";
import type { VideoIntake } from "./intake.ts";
import { Problem, Progress, Summary } from "./Status.tsx";
import { Trim } from "./Trim.tsx";
import { text } from "./text.ts";

/** The video's own controls: its trim, and how the search for the dancer is going. */
export function Panel({ video }: { video: VideoIntake }): JSX.Element {
  const { session, file, saved } = video;
  const facts = session.facts.value;
  return (
    <section class="video group" aria-label={say(text.title)}>
      {facts && <Trim film={facts.span} video={video} />}
      <Progress session={session} />
      {session.wasRestored.value && <p class="hint">{say(text.restored)}</p>}
      <Problem session={session} fileName={file.name} />
      {facts && <Summary session={session} saved={saved.value} />}
      {facts && <p class="hint">{say(text.pickHint)}</p>}
    </section>
  );
}

export function FingersSwitch({ video: { session } }: { video: VideoIntake }): JSX.Element {
  return (
    <Switch
      role="switch"
      label={text.fingersSwitch}
      hint={text.fingersDoes}
      on={session.wantsFingers.value}
      onChange={(on) => session.setFingers(on)}
    />
  );
}
