import type { JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";
import { zoomStep } from "./orbit.ts";
import type { Presenter } from "./presenter.ts";
import { text } from "./text.ts";

/** Strokes on a grid of 24. */
const shapes = {
  camera: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
  frame: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4M12 12h.01",
};

function ViewButton(props: { shape: string; label: Words; pressed?: boolean; onClick: () => void }): JSX.Element {
  const label = say(props.label);
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-pressed={props.pressed}
      title={label}
      onClick={props.onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={props.shape} />
      </svg>
    </button>
  );
}

export function ViewButtons({ presenter }: { presenter: Presenter }): JSX.Element {
  const { hasCamera, throughCamera, filming } = presenter;
  return (
    <div class="preview-buttons">
      {!filming.value && (
        <>
          <ViewButton
            shape={shapes.minus}
            label={text.zoomOut}
            onClick={() => presenter.moveView({ zoom: 1 / zoomStep })}
          />
          <ViewButton shape={shapes.plus} label={text.zoomIn} onClick={() => presenter.moveView({ zoom: zoomStep })} />
          <ViewButton shape={shapes.frame} label={text.reset} onClick={() => presenter.resetView()} />
        </>
      )}
      {hasCamera.value && (
        <ViewButton
          shape={shapes.camera}
          label={text.throughCamera}
          pressed={throughCamera.value}
          onClick={() => {
            throughCamera.value = !throughCamera.value;
          }}
        />
      )}
    </div>
  );
}
