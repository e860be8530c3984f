import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { clock as clockText } from "../../i18n/format.ts";
import { say } from "../../i18n/index.ts";
import { useAddress } from "../../ui/address.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { FilmFacts } from "../film/film.ts";
import type { Point } from "../geometry.ts";
import { frameAt } from "../tracking.ts";
import { keepInStep } from "./film-clock.ts";
import type { VideoIntake } from "./intake.ts";
import { Skeleton } from "./Skeleton.tsx";
import { text } from "./text.ts";

interface Props {
  readonly video: VideoIntake;
  readonly facts: FilmFacts;
  /** Whether it is shown turned back, left to right. */
  readonly flipped: boolean;
  /** Whether the skeleton is left off, for something else to lie over it. */
  readonly bare: boolean;
}

const aimSteps: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const aimed = (at: number, step: number): number => Math.min(1, Math.max(0, at + step / 25));

/** The film with the skeleton over it. A click picks the dancer. */
export function Screen({ video: intake, facts, flipped, bare }: Props): JSX.Element {
  const { file, session, clock, isHeld, isAudible, sound } = intake;
  const video = useRef<HTMLVideoElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const address = useAddress(file);

  const sync = () => {
    const [time, rate] = [clock.time.value, clock.rate.value];
    if (video.current) {
      keepInStep(video.current, time, rate);
    }
  };
  useSignalEffect(sync);
  useSignalEffect(() => {
    const picture = session.live.value?.picture;
    if (picture?.width) {
      canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    }
  });

  // The skeleton belongs to the frame that is on the screen, which may trail the clock.
  const presented = useSignal(facts.span.from);
  useEffect(() => {
    const watch = () =>
      video.current?.requestVideoFrameCallback((_, { mediaTime }) => {
        presented.value = mediaTime;
        watch();
      });
    watch();
  }, [presented]);
  const live = useComputed(() => (isHeld.value ? undefined : session.live.value)).value;
  const pose = live ? live.pose : frameAt(session.tracking.value, presented.value)?.pose;

  const aim = useSignal({ x: 0.5, y: 0.5 });
  function onKeyDown(event: KeyboardEvent): void {
    const step = aimSteps[event.key];
    if (step) {
      aim.value = { x: aimed(aim.value.x, step.x), y: aimed(aim.value.y, step.y) };
      event.preventDefault();
    }
  }
  function onClick(event: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const isByKey = event.detail === 0;
    aim.value = isByKey ? aim.value : { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    const { x, y } = aim.value;
    session.pick(live?.time ?? clock.time.value, { x: flipped ? 1 - x : x, y });
  }

  return (
    <div class={flipped ? "video-screen flipped" : "video-screen"}>
      <span class="caption">
        {say(text.time)} {clockText(live?.time ?? presented.value)}
      </span>
      <button type="button" aria-label={say(text.pick)} class="video-picture" onClick={onClick} onKeyDown={onKeyDown}>
        <video ref={video} src={address} muted={!isAudible.value} playsInline onLoadedMetadata={sync} onSeeked={sync} />
        <canvas ref={canvas} hidden={!live} />
        {!bare && <Skeleton pose={pose} size={facts} />}
        <span class="video-aim" style={{ left: `${100 * aim.value.x}%`, top: `${100 * aim.value.y}%` }} />
      </button>
      {sound.peaks.value && (
        <IconButton
          icon={isAudible.value ? "sound" : "mute"}
          label={say(text.sound)}
          pressed={isAudible.value}
          onClick={() => {
            isAudible.value = !isAudible.value;
          }}
        />
      )}
    </div>
  );
}
