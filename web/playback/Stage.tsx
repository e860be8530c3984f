import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say, type Text } from "../i18n/index.ts";
import type { ModelFiles } from "../preview/model/load.ts";
import type { Pane } from "../preview/Preview.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { Playhead } from "./playhead.ts";
import { Transport } from "./Transport.tsx";

const Preview = lazy(async () => (await import("../preview/Preview.tsx")).Preview);

interface Props {
  readonly panes: readonly Pane[];
  readonly model: ModelFiles | undefined;
  readonly path?: Float32Array;
  readonly lastFrame: number;
  readonly playhead: Playhead;
  /** Shown beside the 3D view. */
  readonly children?: ComponentChildren;
}

/** Playing more than this holds the page up for seconds, so it waits to be asked for. */
const mostUnaskedBytes = 64 * 2 ** 20;

const text = {
  preview: { en: "Preview", ja: "プレビュー", zh: "预览" },
  large: {
    en: "This motion is large, so its preview takes a while to load.",
    ja: "大きなモーションのため、プレビューの読み込みに時間がかかります。",
    zh: "此动作较大，加载预览需要一些时间。",
  },
  load: { en: "Load the preview", ja: "プレビューを読み込む", zh: "加载预览" },
} satisfies Text;

/** The 3D preview and its transport controls. */
export function Stage({ panes, model, path, lastFrame, playhead, children }: Props): JSX.Element {
  const asked = useSignal(false);
  const waits =
    !asked.value && panes.flatMap((pane) => pane.files).reduce((sum, { size }) => sum + size, 0) > mostUnaskedBytes;
  const ask = (): void => {
    asked.value = true;
  };
  useEffect(() => {
    playhead.lastFrame.value = lastFrame;
  }, [playhead, lastFrame]);

  return (
    <section class="stage card" aria-label={say(text.preview)}>
      <div class="stage-views">
        {children}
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
            <Preview panes={panes} model={model} path={path} playhead={playhead} />
          )}
        </div>
      </div>
      {lastFrame > 0 && <Transport playhead={playhead} />}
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
