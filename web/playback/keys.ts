// Space plays and the arrows step, as in MMD. A control keeps those keys only for someone who came to it by keyboard.
import { framesPerSecond, type Playhead } from "./playhead.ts";

let cameByPointer = false;
const noteInput = (event: Event): void => {
  cameByPointer = event instanceof KeyboardEvent ? cameByPointer && event.key !== "Tab" : true;
};
addEventListener("pointerdown", noteInput, { capture: true });
addEventListener("keydown", noteInput, { capture: true });

function onKey(event: KeyboardEvent, playhead: Playhead): void {
  const target = event.target as HTMLElement;
  const isFree = target.matches("body, h1") || cameByPointer;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === " " && (isFree || target.matches("[type=range], [type=number]"))) {
    // Some browsers press a focused control when the key comes up, whatever became of its going down.
    if (target.matches("button, summary, [type=checkbox], [type=radio]")) {
      target.blur();
    }
    playhead.toggle();
  } else if (step && isFree && !event.altKey && !target.matches("[type=number]")) {
    playhead.step(step * (event.shiftKey ? framesPerSecond : 1));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Returns what stops it. */
export function obeyKeys(playhead: Playhead): () => void {
  const listening = new AbortController();
  addEventListener("keydown", (event) => onKey(event, playhead), { capture: true, signal: listening.signal });
  return () => listening.abort();
}
