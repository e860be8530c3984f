// Runs .tflite networks on LiteRT, in WebAssembly or on WebGPU.
import { type CompiledModel, getWebGpuDevice, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import { fail } from "../failure.ts";

export type Network = (input: Float32Array) => Promise<Float32Array[]>;

export interface Runtime {
  /** The address of LiteRT's script. */
  script: string;
  /** Compiled once for all workers. */
  wasm: WebAssembly.Module;
  mayUseGpu: boolean;
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/**
 * LiteRT's loader wants `importScripts`, which a module worker refuses. So the script is imported here, where it hands
 * its factory to an AMD `define`, and the loader finds that and Emscripten's settings in the globals that it reads.
 */
export async function startRuntime({ script, wasm }: Runtime): Promise<void> {
  const define = (_: unknown, factory: () => unknown) => Object.assign(globalThis, { ModuleFactory: factory() });
  const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
    WebAssembly.instantiate(wasm, imports).then(done, reportError);
  };
  Object.assign(globalThis, {
    define: Object.assign(define, { amd: true }),
    importScripts() {},
    Module: { instantiateWasm, printErr: console.debug },
  });
  await import(/* @vite-ignore */ script).catch(() => fail("detector_unreachable"));
  await loadLiteRt(script);
}

function networkOf(model: CompiledModel): Network {
  const shape = model.getInputDetails()[0]?.shape;
  return async (values) => {
    const input = new Tensor(values, shape);
    const outputs = await model.run([input]);
    const results = (await Promise.all(outputs.map((output) => output.data()))) as Float32Array[];
    for (const tensor of [input, ...outputs]) {
      tensor.delete();
    }
    return results;
  };
}

/** The first output for a pattern, and the milliseconds that it takes once the first run has set things up. */
async function trial(model: CompiledModel): Promise<{ output: Float32Array; time: number }> {
  const size = model.getInputDetails()[0]?.shape.reduce((product, length) => product * length) ?? 0;
  const pattern = Float32Array.from({ length: size }, (_, at) => 0.5 + 0.4 * Math.sin(at / 97));
  const network = networkOf(model);
  await network(pattern);
  const start = performance.now();
  const [output] = (await network(pattern)) as [Float32Array];
  return { output, time: performance.now() - start };
}

/** Drivers have faults, and a weak GPU is slower than a core. */
async function isBetter(onGpu: CompiledModel, onCpu: CompiledModel): Promise<boolean> {
  const pixelsOfRounding = 0.5;
  const [gpu, cpu] = [await trial(onGpu), await trial(onCpu)];
  const agrees = cpu.output.every((value, at) => Math.abs(value - (gpu.output[at] as number)) < pixelsOfRounding);
  return agrees && gpu.time < cpu.time;
}

export async function compile(model: Uint8Array, { mayUseGpu }: Runtime): Promise<Network> {
  const onCpu = await loadAndCompile(model, { accelerator: "wasm" });
  if (mayUseGpu && getWebGpuDevice()?.adapterInfo.isFallbackAdapter === false) {
    try {
      const onGpu = await loadAndCompile(model, { accelerator: "webgpu", gpuOptions: { precision: "fp32" } });
      const [better, worse] = (await isBetter(onGpu, onCpu)) ? [onGpu, onCpu] : [onCpu, onGpu];
      worse.delete();
      return networkOf(better);
    } catch (error) {
      console.warn("The detector cannot use this GPU.", error);
    }
  }
  return networkOf(onCpu);
}
