import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say, type Words } from "../i18n/index.ts";
import type { PreviewProps } from "../preview/Preview.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { RangeBar } from "./RangeBar.tsx";
import { Transport } from "./Transport.tsx";
import { text } from "./text.ts";

const Preview = lazy(async () => (await import("../preview/Preview.tsx")).Preview);

/** Playing more than this holds the page up for seconds, so it waits to be asked for. */
const mostUnaskedBytes = 64 * 2 ** 20;

/** The 3D preview, whose code loads when it is first shown. */
export function StageView(props: PreviewProps): JSX.Element {
  const asked = useSignal(false);
  const files = props.panes.flatMap(({ files, partner = [] }) => [...files, ...partner]);
  const waits = !asked.value && files.reduce((sum, { size }) => sum + size, 0) > mostUnaskedBytes;
  const ask = (): void => {
    asked.value = true;
  };
  return (
    <div class="stage-view">
      {waits ? (
        <Notice
          tone="note"
          action={
            <button type="button" class="button" onClick={ask}>
              {say(text.load)}
            </button>
          }
        >
          {say(text.large)}
        </Notice>
      ) : (
        <Preview {...props} />
      )}
    </div>
  );
}

interface Props extends PreviewProps {
  readonly lastFrame: number;
  /** What a range of frames is for. With it, the playhead's range can be dragged, typed and looped. */
  readonly rangeLabel?: Words | undefined;
  readonly rangeProblem?: Words | undefined;
  /** Shown after the range's fields. */
  readonly children?: ComponentChildren;
}

/** The 3D preview and its transport controls. */
export function Stage({ lastFrame, rangeLabel, rangeProblem, children, ...preview }: Props): JSX.Element {
  const { playhead } = preview;
  useEffect(() => {
    playhead.lastFrame.value = lastFrame;
  }, [playhead, lastFrame]);

  return (
    <section class="stage card" aria-label={say(text.preview)}>
      <StageView {...preview} />
      {lastFrame > 0 && <Transport playhead={playhead} marksRange={rangeLabel !== undefined} />}
      {lastFrame > 0 && rangeLabel && (
        <RangeBar playhead={playhead} label={rangeLabel} problem={rangeProblem}>
          {children}
        </RangeBar>
      )}
    </section>
  );
}

/** Holds the stage's place until there is something to play. */
export function EmptyStage(): JSX.Element {
  return (
    <div class="card stage-view">
      <div class="spinner" />
    </div>
  );
}
