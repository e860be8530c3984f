import "./intake.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../i18n/index.ts";
import { fromDrop } from "./collect.ts";
import type { Entry } from "./entry.ts";

/** Takes a drop anywhere in the window. Its veil is the target, since what lies under that may be replaced at any time. */
export function DropTarget({ onDrop }: { onDrop: (entries: Promise<Entry[]>) => void }): JSX.Element | null {
  const isOver = useSignal(false);
  const lift = (): void => {
    isOver.value = false;
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragover" | "drop", handle?: (data: DataTransfer) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (event.dataTransfer?.types.includes("Files")) {
            event.preventDefault();
            handle?.(event.dataTransfer);
          }
        },
        { signal: listening.signal },
      );
    on("dragenter", () => {
      isOver.value = true;
    });
    on("dragover");
    on("drop", (data) => {
      lift();
      onDrop(fromDrop(data));
    });
    return () => listening.abort();
  }, [onDrop]);

  // A drag can leave before it has reached the veil. The pointer moves only once no drag is going on.
  return isOver.value ? (
    <div class="drop-veil" role="status" onDragLeave={lift} onPointerMove={lift}>
      {say({ en: "Let go to open", ja: "ドロップして開く", zh: "松开即可打开" })}
    </div>
  ) : null;
}
