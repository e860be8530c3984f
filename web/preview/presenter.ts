import { computed, effect, signal } from "@preact/signals";
import type { Words } from "../i18n/index.ts";
import type { Playhead } from "../playback/playhead.ts";
import { watchGestures } from "./gestures.ts";
import { type ModelFiles, readModel } from "./model/load.ts";
import { MotionLoader, type Panes } from "./motion/load.ts";
import { changed, frontView, type OrbitChange, pathView } from "./orbit.ts";
import { Stage } from "./stage/stage.ts";
import { text } from "./text.ts";

/** Loads files onto a stage, keeps it in step with the playhead and the user, and says how that is going. */
export class Presenter {
  /** True until what was last asked for has been drawn. */
  readonly busy = signal(true);
  readonly hasCamera = signal(false);
  readonly throughCamera = signal(true);
  readonly #overlaid = signal(false);
  readonly filming = computed(() => this.hasCamera.value && (this.throughCamera.value || this.#overlaid.value));
  readonly #modelNote = signal<Words | undefined>(undefined);
  readonly #motionNote = signal<Words | undefined>(undefined);
  readonly note = computed(() => this.#motionNote.value ?? this.#modelNote.value);

  readonly #canvas: HTMLCanvasElement;
  readonly #stage: Stage;
  readonly #motions = new MotionLoader();
  readonly #orbit = signal(frontView);
  readonly #disposed = new AbortController();
  #firstView = frontView;
  #loads = 0;

  /** Throws without WebGL. */
  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#stage = new Stage(canvas, () => {
      this.busy.value = this.#loads > 0;
    });
    watchGestures(canvas, (by) => this.moveView(by), this.#disposed.signal);
  }

  /** Returns what stops it. */
  follow(playhead: Playhead): () => void {
    const onKey = (event: KeyboardEvent) => this.#onKey(event, playhead);
    this.#canvas.addEventListener("keydown", onKey);
    const stopDrawing = effect(() =>
      this.#stage.setShot({
        frame: playhead.frame.value,
        orbit: this.#orbit.value,
        throughCamera: this.filming.value,
        overlaid: this.#overlaid.value,
      }),
    );
    return () => {
      this.#canvas.removeEventListener("keydown", onKey);
      stopDrawing();
    };
  }

  /** The arrows orbit here, so frames are stepped as in video players. */
  #onKey(event: KeyboardEvent, playhead: Playhead): void {
    const actions: Record<string, () => void> = {
      " ": () => playhead.toggle(),
      ",": () => playhead.step(-1),
      ".": () => playhead.step(1),
      Home: () => this.resetView(),
    };
    if (Object.hasOwn(actions, event.key)) {
      event.preventDefault();
      actions[event.key]?.();
    }
  }

  /** The orbit rests while a motion's camera has the view. */
  moveView(by: OrbitChange): void {
    if (!this.filming.value) {
      this.#orbit.value = changed(this.#orbit.value, by);
    }
  }

  overlay(overlaid: boolean): void {
    this.#overlaid.value = overlaid;
  }

  resetView(): void {
    this.#orbit.value = this.#firstView;
  }

  showPath(path: Float32Array | undefined): void {
    this.#stage.setPath(path);
    const view = path ? pathView : frontView;
    if (view !== this.#firstView) {
      this.#firstView = view;
      this.resetView();
    }
  }

  showModel(files: ModelFiles | undefined): () => void {
    return this.#load(async (wanted) => {
      const show = async (source?: ModelFiles) => {
        const model = await readModel(source);
        if (wanted()) {
          await this.#stage.setModel(model);
        }
        return model.missing.length > 0 ? text.missingTextures(model.missing.length) : undefined;
      };
      const note = await show(files).catch(async () => (await show()) ?? text.unshowable(files?.file.name ?? ""));
      if (wanted()) {
        this.#modelNote.value = note;
      }
    });
  }

  showMotions(panes: Panes<Blob>): () => void {
    return this.#load(async (wanted) => {
      const motions = await this.#motions.load(panes);
      if (wanted()) {
        this.#stage.setMotions(motions);
        this.hasCamera.value = motions.flat(2).some(({ projections }) => projections.length > 0);
        this.#motionNote.value = panes.flat(2).length > motions.flat(2).length ? text.unplayable : undefined;
      }
    });
  }

  /** Returns what abandons the load, for when something newer is asked for. */
  #load(load: (wanted: () => boolean) => Promise<void>): () => void {
    let abandoned = false;
    this.#loads++;
    this.busy.value = true;
    void load(() => !abandoned && !this.#disposed.signal.aborted).finally(() => {
      this.#loads--;
      this.#stage.redraw();
    });
    return () => {
      abandoned = true;
    };
  }

  dispose(): void {
    this.#disposed.abort();
    void this.#motions.load([]);
    this.#stage.dispose();
  }
}
