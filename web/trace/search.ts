import { signal } from "@preact/signals";
import type { Finding } from "../video/VideoIntake.tsx";

/** A search that took longer than this is not thrown away without asking. */
const costlyMs = 120_000;

/** What a job knows of the search for its keypoints in a film, whose own code loads later. */
export class Search {
  readonly finding = signal<Finding>({ saved: undefined, isBusy: true, hasPoses: false });
  /** Over all its runs, up to `#notedAt`. */
  #busyMs = 0;
  #notedAt = Date.now();

  note(finding: Finding): void {
    this.#busyMs = this.#spentMs();
    this.#notedAt = Date.now();
    this.finding.value = finding;
  }

  isCostly(): boolean {
    return this.finding.peek().hasPoses && this.#spentMs() > costlyMs;
  }

  #spentMs(): number {
    return this.#busyMs + (this.finding.peek().isBusy ? Date.now() - this.#notedAt : 0);
  }
}
