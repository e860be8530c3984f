import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const shapes = {
  back: "M7 6v12M17 6l-7 6 7 6z",
  forward: "M17 6v12M7 6l7 6-7 6z",
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  close: "M7 7l10 10M17 7 7 17",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M3 18V6h6l2 2.5h8V11M3 18l3-7h16l-3 7z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  person: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20a7 6 0 0 1 14 0",
  done: "M5 12.5l4.5 4.5L19 7.5",
  waiting: "M6 12h.01M12 12h.01M18 12h.01",
  note: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8h.01",
  question: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.8M12 16.5h.01",
  loop: "M4 12V10a3 3 0 0 1 3-3h12M16 4l3 3-3 3M20 12v2a3 3 0 0 1-3 3H5M8 20l-3-3 3-3",
  problem: "M12 4 2.5 20h19zM12 10v4.5M12 17.3h.01",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  path: "M4 18c7 2 2-9 8-8s4 3 6-1M19.5 3.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  camera: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  sound: "M4 10h3l5-4v12l-5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  mute: "M4 10h3l5-4v12l-5-4H4zM16 10l4 4M20 10l-4 4",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
  frame: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4M12 12h.01",
};

export type IconName = keyof typeof shapes;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shapes[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** For a button that toggles. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, pressed, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} aria-pressed={pressed} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
