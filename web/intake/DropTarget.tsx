import "./intake.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../i18n/index.ts";
import { fromDrop } from "./collect.ts";
import type { Entry } from "./entry.ts";

/** Takes a drop anywhere in the window, and says so while files are held over it. */
export function DropTarget({ onDrop }: { onDrop: (entries: Promise<Entry[]>) => void }): JSX.Element | null {
  // Entering a child comes before leaving its parent, so the drag is over the window while this is above 0.
  const depth = useSignal(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "dragover" | "drop", handle?: (data: DataTransfer) => void): void =>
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
    on("dragenter", () => depth.value++);
    on("dragleave", () => depth.value--);
    on("dragover");
    on("drop", (data) => {
      depth.value = 0;
      onDrop(fromDrop(data));
    });
    return () => listening.abort();
  }, [onDrop]);

  return depth.value > 0 ? (
    <div class="drop-veil">{say({ en: "Let go to open", ja: "ドロップして開く", zh: "松开即可打开" })}</div>
  ) : null;
}
