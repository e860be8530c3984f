import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Task } from "../engine/task.ts";

const downloadsIn = (card: HTMLElement | null): HTMLElement[] => [
  ...(card?.querySelectorAll<HTMLElement>(".download") ?? []),
];

/**
 * Pressing Download ends the typing in a field, which starts `task` and takes the link away before the click is
 * complete. This keeps that press, and clicks the link that comes in its place.
 */
export function useKeptPress(card: RefObject<HTMLElement | null>, task: Task): void {
  /** Indices among the card's links, or -1. */
  const pressed = useRef(-1);
  const owed = useRef(-1);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ type, button, target }: MouseEvent): void => {
      const isPress = type === "mousedown" && button === 0;
      pressed.current = downloadsIn(card.current).findIndex((link) => isPress && link.contains(target as Node));
    };
    addEventListener("mousedown", note, { signal: listening.signal });
    addEventListener("mouseup", note, { signal: listening.signal });
    const stop = task.state.subscribe((state) => {
      if (state === "running" && pressed.current >= 0) {
        owed.current = pressed.current;
      }
    });
    return () => {
      listening.abort();
      stop();
    };
  }, [card, task]);

  const isRunning = task.state.value === "running";
  useEffect(() => {
    if (!isRunning && task.state.peek() !== "running") {
      downloadsIn(card.current)[owed.current]?.click();
      owed.current = -1;
    }
  });
}
