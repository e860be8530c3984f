import type { Refusal } from "#core";
import { describeRefusal } from "../wording/index.js";

const noFacts: Omit<Refusal, "code"> = {
  file: "",
  section: "header",
  offset: 0,
  line: 0,
  count: 0,
  limit: 0,
  names: [],
};

/** An input was refused. The message is English; `describeRefusal(error.refusal, language)` words it in another. */
export class SugatamiError extends Error {
  override readonly name = "SugatamiError";
  readonly code: Refusal["code"];
  /** The code and its facts, as plain data that can leave a worker. */
  readonly refusal: Refusal;

  constructor(facts: Pick<Refusal, "code"> & Partial<Refusal>, options?: ErrorOptions) {
    const refusal = { ...noFacts, ...facts };
    super(describeRefusal(refusal, "en"), options);
    this.code = refusal.code;
    this.refusal = refusal;
  }
}

/** Words a wasm trap or a failed allocation as a refusal. Any other error is given back as it is. */
export function asCrash(error: unknown, file = ""): unknown {
  const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return crashed ? new SugatamiError({ code: "crashed", file }, { cause: error }) : error;
}
