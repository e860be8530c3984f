import type { JSX } from "preact";
import { say, type Words } from "../i18n/index.ts";

interface Props {
  readonly label: Words;
  readonly look?: "primary" | "quiet";
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Button({ label, look, disabled = false, onClick }: Props): JSX.Element {
  return (
    <button type="button" class={`button ${look ?? ""}`} disabled={disabled} onClick={onClick}>
      {say(label)}
    </button>
  );
}
