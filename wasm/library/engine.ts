import createCore, { type MainModule, type Refusal } from "#core";
import { SugatamiError } from "./error.js";

export type Core = MainModule;

/** Wasm memory never shrinks, so an instance that has grown past this is let go. */
const mostIdleBytes = 256 * 1024 * 1024;

/** Runs calls on the core, and replaces an instance that a call has left in an unknown state. */
export class Engine {
  readonly #wasmBinary: Uint8Array;
  #idle: Core | undefined;

  constructor(wasmBinary: Uint8Array) {
    this.#wasmBinary = wasmBinary;
    this.#idle = createCore({ wasmBinary });
  }

  run<T>(call: (core: Core) => T): T {
    let core = this.#idle;
    this.#idle = undefined;
    try {
      core ??= createCore({ wasmBinary: this.#wasmBinary });
      return call(core);
    } catch (error) {
      if (error instanceof SugatamiError) {
        throw error;
      }
      core = undefined;
      const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
      throw crashed ? new SugatamiError({ code: "crashed" }, { cause: error }) : error;
    } finally {
      this.#idle = core && core.HEAPU8.length <= mostIdleBytes ? core : undefined;
    }
  }
}

/** The value of one of the core's results; its error is thrown. */
export function unwrap<T>({ value, error }: { value?: T | undefined; error?: Refusal | undefined }): T {
  if (error) {
    throw new SugatamiError(error);
  }
  return value as T;
}
