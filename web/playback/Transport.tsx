import "./playback.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clock } from "../i18n/format.ts";
import { say, type Text } from "../i18n/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { framesPerSecond, type Playhead } from "./playhead.ts";

const text = {
  play: { en: "Play", ja: "再生", zh: "播放" },
  pause: { en: "Pause", ja: "一時停止", zh: "暂停" },
  back: { en: "Previous frame", ja: "前のフレーム", zh: "上一帧" },
  forward: { en: "Next frame", ja: "次のフレーム", zh: "下一帧" },
  frame: { en: "Frame", ja: "フレーム", zh: "帧" },
} satisfies Text;

/** Space plays and the arrows step, as in MMD, unless the focused control has its own use for the key. */
function onKey(event: KeyboardEvent, playhead: Playhead): void {
  const scrubbing = (event.target as Element).matches(".transport input");
  const free = (event.target as Element).matches("body, h1");
  if (event.key === " " && (free || scrubbing)) {
    playhead.toggle();
  } else if ((event.key === "ArrowLeft" || event.key === "ArrowRight") && free && !event.altKey) {
    playhead.step((event.key === "ArrowLeft" ? -1 : 1) * (event.shiftKey ? framesPerSecond : 1));
  } else {
    return;
  }
  event.preventDefault();
}

export function Transport({ playhead }: { playhead: Playhead }): JSX.Element {
  const frame = useComputed(() => Math.floor(playhead.frame.value));
  const time = useComputed(() => clock(frame.value / framesPerSecond));
  const playing = playhead.playing.value;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, playhead);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [playhead]);

  return (
    <div class="transport">
      <IconButton icon="back" label={say(text.back)} onClick={() => playhead.step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={say(playing ? text.pause : text.play)}
        onClick={() => playhead.toggle()}
      />
      <IconButton icon="forward" label={say(text.forward)} onClick={() => playhead.step(1)} />
      <input
        type="range"
        aria-label={say(text.frame)}
        max={playhead.lastFrame.value}
        value={frame}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-time">
        <span>
          <b>{frame}</b> / {playhead.lastFrame.value}
        </span>
        <span>{time}</span>
      </span>
    </div>
  );
}
