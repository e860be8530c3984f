import createCore, { type MainModule } from "#core/video";

/** The core's video module, once `loadCore` has settled. */
export let core: MainModule;

export async function loadCore(): Promise<void> {
  if (!core) {
    const response = await fetch(new URL("../../lib/core/video.wasm", import.meta.url));
    core = createCore({ wasmBinary: await response.arrayBuffer() });
  }
}
