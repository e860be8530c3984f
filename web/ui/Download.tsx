import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import { useAddress } from "./address.ts";
import { Icon } from "./Icon.tsx";

/** The finished result. No other control's name starts with "Download". */
export function Download({ file }: { file: File }): JSX.Element {
  const address = useAddress(file);
  return (
    <a class="download" href={address} download={file.name}>
      <Icon name="download" />
      <span>
        <b>{say({ en: "Download", ja: "ダウンロード", zh: "下载" })}</b> <small>{file.name}</small>
      </span>
    </a>
  );
}

/** Hands any other file to the browser's downloads. */
export function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Some browsers read the address only once the user has answered their prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
