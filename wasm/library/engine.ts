import type { MainModule, Refusal } from "#core";
import { asCrash, SugatamiError } from "./error.js";

export type Core = MainModule;

/** Wasm memory never shrinks, so an instance that has grown past this is let go. */
const mostIdleBytes = 256 * 1024 * 1024;

/** Runs calls on a wasm module. It starts an instance for the first, and replaces one left in an unknown state. */
export class Engine<Module extends { HEAPU8: Uint8Array }> {
  readonly #create: () => Module;
  #idle: Module | undefined;

  constructor(create: (options: unknown) => Module, wasmBinary: Uint8Array) {
    // Emscripten would print a crash as well as throw it.
    this.#create = () => create({ wasmBinary, printErr() {} });
  }

  run<T>(call: (core: Module) => T): T {
    let core = this.#idle;
    this.#idle = undefined;
    try {
      core ??= this.#create();
      return call(core);
    } catch (error) {
      if (error instanceof SugatamiError) {
        throw error;
      }
      core = undefined;
      throw asCrash(error);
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
