import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Presenter } from "./presenter.ts";

/** Keeps giving the same value while its contents are the same, so a parent may build its props on every render. */
export function useSteady<T>(value: T, contents: readonly unknown[]): T {
  const kept = useRef({ value, contents });
  const before = kept.current.contents;
  if (before.length !== contents.length || before.some((item, index) => item !== contents[index])) {
    kept.current = { value, contents };
  }
  return kept.current.value;
}

interface Started {
  presenter?: Presenter;
  lacksWebGl?: boolean;
}

/**
 * A presenter for the canvas. A phone takes the graphics memory of a tab in the background, and all that was in it;
 * once it is given back, `generation` asks for a new canvas and a new presenter starts on that.
 */
export function usePresenter(canvas: RefObject<HTMLCanvasElement | null>): Started & { generation: number } {
  const [generation, setGeneration] = useState(0);
  const [started, setStarted] = useState<Started>({});
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    // Cancelling the loss is how a page says that it wants the context back.
    element.addEventListener("webglcontextlost", (event) => event.preventDefault(), { once: true });
    element.addEventListener("webglcontextrestored", () => setGeneration(generation + 1), { once: true });
    try {
      const presenter = new Presenter(element);
      setStarted({ presenter });
      return () => presenter.dispose();
    } catch {
      setStarted({ lacksWebGl: true });
    }
  }, [canvas, generation]);
  return { ...started, generation };
}
