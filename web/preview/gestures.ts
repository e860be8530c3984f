import { type OrbitChange, zoomStep } from "./orbit.ts";

const radiansPerPixel = 0.008;
const radiansPerKey = Math.PI / 12;
const liftPerKey = 0.1;
/** Dragging across the whole view raises it by this many of the dancer's heights, which keeps them under the pointer. */
const liftPerView = 1.45;
const zoomPerWheelPixel = 0.002;
const wheelPixelsPerLine = 30;

function changeForKey({ key, shiftKey }: KeyboardEvent): OrbitChange | undefined {
  const tilt = (sign: number) => (shiftKey ? { lift: sign * liftPerKey } : { pitch: (sign * radiansPerKey) / 2 });
  const changes: Record<string, OrbitChange> = {
    ArrowLeft: { yaw: radiansPerKey },
    ArrowRight: { yaw: -radiansPerKey },
    ArrowUp: tilt(1),
    ArrowDown: tilt(-1),
    "+": { zoom: zoomStep },
    "=": { zoom: zoomStep },
    "-": { zoom: 1 / zoomStep },
  };
  return changes[key];
}

/**
 * Turns mouse, touch and keys on `view` into orbit changes, until `signal` aborts. The page must still scroll, so the
 * wheel zooms only once the view has focus, and the view's `touch-action` leaves vertical swipes to the browser.
 */
export function watchGestures(view: HTMLElement, change: (by: OrbitChange) => void, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    view.addEventListener(type, handle, { signal, passive: false });

  on("pointerdown", (event) => {
    view.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  on("lostpointercapture", (event) => pointers.delete(event.pointerId));
  on("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      return;
    }
    pointers.set(event.pointerId, event);
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const lift = (liftPerView * down) / view.clientHeight;
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const gap = ({ clientX, clientY }: PointerEvent) => Math.hypot(clientX - other.clientX, clientY - other.clientY);
      change({ zoom: (gap(event) + 1) / (gap(last) + 1), lift: lift / 2 });
    } else if (event.shiftKey || event.buttons === 4) {
      change({ lift });
    } else {
      change({ yaw: across * radiansPerPixel, pitch: down * radiansPerPixel });
    }
  });
  // Two fingers moving the same way would otherwise scroll the page and end the pinch.
  on("touchmove", (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault());
  on("wheel", (event) => {
    // A trackpad's pinch arrives as a wheel with Ctrl.
    if (event.ctrlKey || document.activeElement === view) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : wheelPixelsPerLine);
      change({ zoom: Math.exp(-pixels * zoomPerWheelPixel) });
    }
  });
  on("keydown", (event) => {
    const by = event.ctrlKey || event.metaKey || event.altKey ? undefined : changeForKey(event);
    if (by) {
      event.preventDefault();
      event.stopPropagation();
      change(by);
    }
  });
}
