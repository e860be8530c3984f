import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import type { TraceJob } from "../job.ts";
import { text } from "./text.ts";

/** Plants or frees a foot over the marked frames. */
export function ContactButtons({ job }: { job: TraceJob }): JSX.Element {
  const marked = job.playhead.marked.value;
  const edits = job.settings.value.contacts ?? [];
  return (
    <>
      {marked ? (
        (["left", "right"] as const).map((side) => (
          <fieldset key={side} class="inline-fields">
            <legend>{say(text[`${side}Foot`])}</legend>
            <Button label={text.plant} onClick={() => job.setContact(side, marked, true)} />
            <Button label={text.free} onClick={() => job.setContact(side, marked, false)} />
          </fieldset>
        ))
      ) : (
        <p class="hint">{say(text.howToMark)}</p>
      )}
      {edits.length > 0 && (
        <Button
          look="quiet"
          label={text.undo(edits.length)}
          onClick={() => job.change({ contacts: edits.slice(0, -1) })}
        />
      )}
    </>
  );
}
