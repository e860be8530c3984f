import "./playback.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clock } from "../i18n/format.ts";
import { say } from "../i18n/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { SpanSlider } from "../ui/SpanSlider.tsx";
import { obeyKeys } from "./keys.ts";
import { framesPerSecond, type Playhead } from "./playhead.ts";
import { text } from "./text.ts";

const speeds = [1, 0.5, 0.25];

interface Props {
  readonly playhead: Playhead;
  /** Whether the scrubber has handles that mark a range. */
  readonly marksRange?: boolean;
}

function Scrubber({ playhead, marksRange }: Props): JSX.Element {
  const frame = useComputed(() => Math.floor(playhead.frame.value));
  const whole = { from: playhead.firstFrame.value, to: playhead.lastFrame.value };
  const marked = playhead.marked.value;
  const position = (
    <input
      type="range"
      aria-label={say(text.frame)}
      min={whole.from}
      max={whole.to}
      value={frame}
      onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
    />
  );
  return marksRange ? (
    <SpanSlider
      whole={whole}
      step={1}
      shortest={1}
      span={marked ? { from: marked.first, to: marked.last } : whole}
      labels={{ from: say(text.from), to: say(text.to) }}
      onDrag={(at) => at !== undefined && playhead.seek(at)}
      onChange={({ from, to }) => {
        playhead.range.value = from === whole.from && to === whole.to ? undefined : { first: from, last: to };
      }}
    >
      {position}
    </SpanSlider>
  ) : (
    position
  );
}

export function Transport({ playhead, marksRange = false }: Props): JSX.Element {
  const frame = useComputed(() => Math.floor(playhead.frame.value));
  const time = useComputed(() => clock(frame.value / framesPerSecond));
  const playing = playhead.playing.value;
  useEffect(() => obeyKeys(playhead), [playhead]);

  return (
    <div class="transport">
      <IconButton icon="back" label={say(text.back)} onClick={() => playhead.step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={say(playing ? text.pause : text.play)}
        onClick={() => playhead.toggle()}
      />
      <IconButton icon="forward" label={say(text.forward)} onClick={() => playhead.step(1)} />
      <Scrubber playhead={playhead} marksRange={marksRange} />
      <span class="transport-time">
        <span>{say(text.mmdFrame)}</span>
        <span>
          <b>{frame}</b> / {playhead.lastFrame.value} · {time}
        </span>
      </span>
      <select
        aria-label={say(text.speed)}
        title={say(text.speed)}
        value={playhead.speed.value}
        onChange={(event) => {
          playhead.speed.value = Number(event.currentTarget.value);
        }}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
