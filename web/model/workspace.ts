import type { InWorker } from "../engine/client.ts";
import type { Opener } from "../intake/opener.ts";
import type { ModelChoice } from "./choice.ts";

/** What the page lends to a job. `Api` is the part of the library's worker that the job calls. */
export interface Workspace<Api = unknown> {
  readonly inWorker: InWorker<Api>;
  readonly model: ModelChoice;
  readonly opener: Opener;
}
