import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { save } from "../../ui/Download.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { ProgressBar } from "../../ui/TaskStatus.tsx";
import type { Session } from "../session.ts";
import { explain } from "./failure-text.ts";
import { text } from "./text.ts";

export function Progress({ session }: { session: Session }): JSX.Element | null {
  if (!session.activity.value) {
    return null;
  }
  const { doing, done, secondsLeft } = session.activity.value;
  const label = say(text[doing]);
  return (
    <div class="task">
      <div>
        <span role="status">{label}</span>{" "}
        {secondsLeft !== undefined && <span class="video-time-left">{say(text.timeLeft(secondsLeft))}</span>}
        <ProgressBar share={done} label={label} />
      </div>
      {doing === "scanning" && <Button label={text.stop} onClick={() => session.stop()} />}
      {(doing === "loading" || doing === "fingers") && <Button label={text.cancel} onClick={() => session.stop()} />}
    </div>
  );
}

export function Problem({ session, fileName }: { session: Session; fileName: string }): JSX.Element | null {
  const failure = session.problem.value;
  if (!failure) {
    return null;
  }
  const retry = failure.code.startsWith("detector_") && <Button label={text.retry} onClick={() => session.resume()} />;
  return (
    <Notice tone="problem" about={fileName} action={retry}>
      {say(explain(failure))}
    </Notice>
  );
}

/** What was found, and what can be done next. */
export function Summary({ session, saved }: { session: Session; saved: File | undefined }): JSX.Element | null {
  if (session.isBusy.value) {
    return null;
  }
  const result = session.result.value;
  const isPartial = !session.isComplete.value;
  return (
    <div class="video-summary">
      {result && (
        <p role="status">
          <b>{say(text.found(result.frames.filter(({ pose }) => pose).length, result.frames.length))}</b>{" "}
          {isPartial && <span>{say(text.stoppedAt(result.span.from, result.span.to))}</span>}
        </p>
      )}
      <div class="actions">
        {session.canResume.value && <Button label={text.resume} onClick={() => session.resume()} />}
        {session.formerTracking.value && <Button label={text.swap} onClick={() => session.swapDancers()} />}
        {saved && <Button label={text.save} onClick={() => save(saved)} />}
      </div>
    </div>
  );
}
