import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import type { TraceJob } from "../job.ts";
import { Skeleton } from "../pictures/Skeleton.tsx";
import type { Traced } from "../trace.worker.ts";
import { text } from "./text.ts";

/** The choice of whom to follow, by a picture of each. */
export function People({ job, traced: { report, track } }: { job: TraceJob; traced: Traced }): JSX.Element {
  return (
    <section class="group">
      <h2 id="people">{say(text.people)}</h2>
      <div class="people" role="radiogroup" aria-labelledby="people">
        {report.people.map(({ skeleton, framesSeen }, person) => {
          const percent = Math.ceil((100 * framesSeen) / report.inputFrames);
          const label = say(text.person(person + 1, percent));
          return (
            <label key={person} title={label}>
              <Skeleton points={skeleton} track={track} />
              <span>
                <input
                  type="radio"
                  name="person"
                  aria-label={label}
                  checked={person === (job.settings.value.person ?? 0)}
                  onChange={() => job.change({ person })}
                />
                <b>{person + 1}</b> {percent}%
              </span>
            </label>
          );
        })}
      </div>
    </section>
  );
}
