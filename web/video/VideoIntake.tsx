import "./view/video.css";
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../i18n/index.ts";
import type { Playhead } from "../playback/playhead.ts";
import { savedKeypoints } from "./saved-keypoints.ts";
import { Session } from "./session.ts";
import { FilmClock } from "./view/film-clock.ts";
import { Screen } from "./view/Screen.tsx";
import { Problem, Progress, Summary } from "./view/Status.tsx";
import { Timeline } from "./view/Timeline.tsx";
import { text } from "./view/text.ts";

interface Props {
  readonly file: File;
  readonly playhead: Playhead;
  /** Gets the saved-keypoints file whenever there is a result, and nothing while a new one is being made. */
  onKeypoints(saved: File | undefined): void;
}

function begin(file: File, playhead: Playhead) {
  const session = new Session(file);
  const saved = computed(() => {
    const [take, facts] = [session.result.value, session.facts.value];
    return take && facts && savedKeypoints(take, facts, file.name);
  });
  return { session, saved, clock: new FilmClock(session, playhead) };
}

/** Finds the dancer's keypoints in a film, and then plays it in step with the playhead. */
export function VideoIntake({ file, playhead, onKeypoints }: Props): JSX.Element {
  const { session, saved, clock } = useMemo(() => begin(file, playhead), [file, playhead]);
  const report = useRef(onKeypoints);
  report.current = onKeypoints;
  useEffect(() => {
    const unsubscribe = saved.subscribe((keypoints) => {
      clock.rejoinPlayhead();
      report.current(keypoints);
    });
    session.resume();
    return () => {
      unsubscribe();
      session.close();
    };
  }, [session, saved, clock]);

  const isHeld = useSignal(false);
  const hasSound = useSignal(false);
  const facts = session.facts.value;
  return (
    <section class="video card" aria-label={say(text.title)}>
      {facts && <Screen {...{ file, facts, session, clock, isHeld }} hasSound={hasSound.value} />}
      <div class="group">
        {facts && <Timeline film={facts.span} {...{ session, clock, isHeld }} />}
        <Progress session={session} />
        <Problem session={session} fileName={file.name} />
        {facts && <Summary session={session} saved={saved.value} />}
        {facts && (
          <div class="video-footer hint">
            <p>{say(text.pickHint)}</p>
            <label>
              <input
                type="checkbox"
                checked={hasSound.value}
                onChange={(event) => {
                  hasSound.value = event.currentTarget.checked;
                }}
              />
              {say(text.sound)}
            </label>
          </div>
        )}
      </div>
    </section>
  );
}
