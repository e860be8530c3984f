import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { zoomStep } from "./orbit.ts";
import type { Presenter } from "./presenter.ts";
import { text } from "./text.ts";

export function ViewButtons({ presenter }: { presenter: Presenter }): JSX.Element {
  const { hasCamera, throughCamera, filming } = presenter;
  return (
    <div class="preview-buttons">
      {!filming.value && (
        <>
          <IconButton
            icon="minus"
            label={say(text.zoomOut)}
            onClick={() => presenter.moveView({ zoom: 1 / zoomStep })}
          />
          <IconButton icon="plus" label={say(text.zoomIn)} onClick={() => presenter.moveView({ zoom: zoomStep })} />
          <IconButton icon="frame" label={say(text.reset)} onClick={() => presenter.resetView()} />
        </>
      )}
      {hasCamera.value && (
        <IconButton
          icon="camera"
          label={say(text.throughCamera)}
          pressed={throughCamera.value}
          onClick={() => {
            throughCamera.value = !throughCamera.value;
          }}
        />
      )}
    </div>
  );
}
