import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { save } from "../../ui/Download.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { Failure } from "../failure.ts";
import type { Session } from "../session.ts";
import { explain } from "./failure-text.ts";
import { text } from "./text.ts";

function Button({
  label,
  onClick,
}: {
  label: keyof typeof text & ("stop" | "resume" | "retry" | "save" | "swap");
  onClick(): void;
}) {
  return (
    <button type="button" class="button" onClick={onClick}>
      {say(text[label])}
    </button>
  );
}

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
        {done === undefined ? (
          <progress key="unknown" aria-label={label} />
        ) : (
          <progress aria-label={label} value={done} />
        )}
      </div>
      {doing === "scanning" && <Button label="stop" onClick={() => session.stop()} />}
    </div>
  );
}

export function Problem({ session, fileName }: { session: Session; fileName: string }): JSX.Element | null {
  const isEmpty = session.facts.value && session.isComplete.value && !session.result.value;
  const failure: Failure | undefined = session.failure.value ?? (isEmpty ? { code: "no_person" } : undefined);
  if (!failure) {
    return null;
  }
  const retry = failure.code.startsWith("detector_") && <Button label="retry" onClick={() => session.resume()} />;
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
  const canResume = isPartial && (session.failure.value?.code ?? "nobody_there") === "nobody_there";
  return (
    <div class="video-summary">
      {result && (
        <p role="status">
          <b>{say(text.found(result.frames.filter(({ pose }) => pose).length, result.frames.length))}</b>{" "}
          {isPartial && <span>{say(text.stoppedAt(result.span.from, result.span.to))}</span>}
        </p>
      )}
      <div class="actions">
        {canResume && <Button label="resume" onClick={() => session.resume()} />}
        {session.formerTake.value && <Button label="swap" onClick={() => session.swapTakes()} />}
        {saved && <Button label="save" onClick={() => save(saved)} />}
      </div>
    </div>
  );
}
