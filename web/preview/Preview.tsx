import "./preview.css";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { say } from "../i18n/index.ts";
import type { Playhead } from "../playback/playhead.ts";
import { Notice } from "../ui/Notice.tsx";
import { usePresenter, useSteady } from "./hooks.ts";
import type { ModelFiles } from "./model/load.ts";
import { text } from "./text.ts";
import { ViewButtons } from "./ViewButtons.tsx";

export interface Pane {
  readonly label: string;
  /** A VMD or a VPD, then any that play along with it, such as the dance under a camera motion. */
  readonly files: readonly Blob[];
  /** The same for a second dancer on this stage. */
  readonly partner?: readonly Blob[] | undefined;
}

export interface PreviewProps {
  readonly panes: readonly Pane[];
  /** Without one, the mannequin dances. */
  readonly model?: ModelFiles | undefined;
  /** The centre's x, y, z in model units for each frame from 0, drawn on the floor. */
  readonly path?: Float32Array | undefined;
  /** Whether it lies over a video of its own shape, seen through the motion's camera. */
  readonly overlaid?: boolean;
  readonly playhead: Playhead;
}

/** Plays motions side by side on a model. It fills its parent. */
export function Preview({ panes, model, path, overlaid = false, playhead }: PreviewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const helpId = useId();
  const { presenter, lacksWebGl, generation } = usePresenter(canvas);
  const casts = panes.map(({ files, partner }) => (partner ? [files, partner] : [files]));
  const motions = useSteady(
    casts,
    casts.flatMap((cast) => [cast.length, ...cast.flat()]),
  );
  const modelFiles = useSteady(model, [model?.file, ...(model?.assets.map(({ file }) => file) ?? [])]);

  useEffect(() => presenter?.follow(playhead), [presenter, playhead]);
  useEffect(() => presenter?.showMotions(motions), [presenter, motions]);
  useEffect(() => presenter?.showModel(modelFiles), [presenter, modelFiles]);
  useEffect(() => presenter?.overlay(overlaid), [presenter, overlaid]);
  useEffect(() => presenter?.showPath(path), [presenter, path]);

  if (lacksWebGl) {
    return (
      <div class="preview absent">
        <Notice tone="note">{say(text.noWebGl)}</Notice>
      </div>
    );
  }
  const busy = presenter?.busy.value ?? true;
  const note = presenter?.note.value;
  return (
    <div class={overlaid ? "preview overlaid" : "preview"} aria-busy={busy}>
      <div class="preview-stage">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role lets a screen reader pass keys on. */}
        <canvas
          key={generation}
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={say(text.view)}
          aria-describedby={helpId}
        />
        <div class={`preview-panes ${presenter?.filming.value ? "filming" : ""}`}>
          {panes.map(({ label }) => (
            <div key={label}>
              <span>{label}</span>
            </div>
          ))}
        </div>
        {busy && <p class="preview-loading">{say(text.loading)}</p>}
        <div class="preview-foot">
          <p id={helpId} class="preview-help">
            {say(text.help)}
          </p>
          {presenter && <ViewButtons presenter={presenter} />}
        </div>
      </div>
      <p class="preview-note" aria-live="polite">
        {note && say(note)}
      </p>
    </div>
  );
}
