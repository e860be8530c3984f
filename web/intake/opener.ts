import type { Task } from "../engine/task.ts";
import type { Entry } from "./entry.ts";

/** How files came: through a picker for any file, through the model's picker, or by a drop. */
export type Route = "picker" | "model" | "drop";

/** The way to hand files to the page, which works out what they are for. */
export interface Opener {
  /** Runs while files are being opened. */
  readonly task: Task;
  open(files: Entry[] | Promise<Entry[]>, route?: Route): Promise<void>;
}
