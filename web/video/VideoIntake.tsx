import "./view/video.css";
import { computed, type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../i18n/index.ts";
import type { Playhead } from "../playback/playhead.ts";
import { savedKeypoints } from "./saved-keypoints.ts";
import { Session } from "./session.ts";
import { hasDancer } from "./take.ts";
import { FilmClock } from "./view/film-clock.ts";
import { Screen } from "./view/Screen.tsx";
import { Problem, Progress, Summary } from "./view/Status.tsx";
import { Timeline } from "./view/Timeline.tsx";
import { text } from "./view/text.ts";

export interface Finding {
  /** The saved-keypoints file whenever there is a result, and nothing while a new one is being made. */
  readonly saved: File | undefined;
  readonly isBusy: boolean;
  /** Whether any pose has been found, in the range or not. */
  readonly hasPoses: boolean;
}

interface Props {
  readonly file: File;
  readonly playhead: Playhead;
  /** The playhead's frame at which the film's range begins. */
  readonly start: ReadonlySignal<number>;
  onChange(finding: Finding): void;
}

function begin(file: File, playhead: Playhead, start: ReadonlySignal<number>) {
  const session = new Session(file);
  const saved = computed(() => {
    const [take, facts] = [session.result.value, session.facts.value];
    return take && facts && savedKeypoints(take, facts, file.name);
  });
  return { session, saved, clock: new FilmClock(session, playhead, start) };
}

/** Finds the dancer's keypoints in a film, and then plays it in step with the playhead. */
export function VideoIntake({ file, playhead, start, onChange }: Props): JSX.Element {
  const { session, saved, clock } = useMemo(() => begin(file, playhead, start), [file, playhead, start]);
  const report = useRef(onChange);
  report.current = onChange;
  useEffect(() => {
    const hasPoses = computed(() => hasDancer(session.take.value) || session.formerTake.value !== undefined);
    const finding = computed(() => ({ saved: saved.value, isBusy: session.isBusy.value, hasPoses: hasPoses.value }));
    const stops = [saved.subscribe(() => clock.rejoinPlayhead()), finding.subscribe((now) => report.current(now))];
    session.resume();
    return () => {
      for (const stop of stops) {
        stop();
      }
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
