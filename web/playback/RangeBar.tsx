import type { ComponentChildren, JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { NumberField } from "../ui/NumberField.tsx";
import type { FrameRange, Playhead } from "./playhead.ts";
import { text } from "./text.ts";

interface Props {
  readonly playhead: Playhead;
  /** What the range is for. */
  readonly label: Words;
  /** Why it was refused. */
  readonly problem?: Words | undefined;
  /** What can be done with it. */
  readonly children?: ComponentChildren;
}

/** The marked range as two frames that can be typed. An empty field stands for that end of the motion. */
export function RangeBar({ playhead, label, problem, children }: Props): JSX.Element {
  const range = playhead.range.value;
  const whole = { first: playhead.firstFrame.value, last: playhead.lastFrame.value };
  const mark = (next: FrameRange | undefined): void => {
    playhead.range.value = next?.first === whole.first && next.last === whole.last ? undefined : next;
  };
  const endAtFault = range?.last === whole.last ? "first" : "last";
  const field = (end: keyof FrameRange): JSX.Element => (
    <NumberField
      label={text[end]}
      // Typing one end leaves the other empty, or it would fill just as the user starts to type there.
      value={range?.[end] === whole[end] ? undefined : range?.[end]}
      problem={end === endAtFault ? problem : undefined}
      automatic={whole[end]}
      onChange={(frame) => mark({ ...whole, ...range, [end]: Math.round(frame ?? whole[end]) })}
    />
  );
  return (
    <div class="range-bar">
      <fieldset class="inline-fields">
        <legend>{say(label)}</legend>
        {field("first")}–{field("last")}
        {range && (
          <>
            <IconButton
              icon="loop"
              label={say(text.loop)}
              pressed={playhead.looping.value}
              onClick={() => {
                playhead.looping.value = !playhead.looping.value;
              }}
            />
            <IconButton icon="close" label={say(text.clear)} onClick={() => mark(undefined)} />
          </>
        )}
      </fieldset>
      {children}
    </div>
  );
}
