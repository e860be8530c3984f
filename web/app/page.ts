import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Refused } from "../engine/outcome.ts";
import type { Words } from "../i18n/index.ts";
import type { Workspace } from "../model/workspace.ts";
import type { Playhead } from "../playback/playhead.ts";
import type { Api } from "./worker.ts";

export interface Shown {
  readonly job: { readonly playhead: Playhead; hasEdits?(): boolean; dispose(): void };
  readonly view: JSX.Element;
}

/** The page as it stands when files arrive. */
export interface Page {
  readonly workspace: Workspace<Api>;
  readonly current: ReadonlySignal<Shown | undefined>;
  show(next: Shown): void;
}

/** What is said of the files that gave no result. */
export interface Remarks {
  readonly refused: readonly Refused[];
  /** Sound files that were not used, by the reason. */
  readonly notes: readonly { words: Words; names: readonly string[] }[];
}
