/**
 * Babylon loads these modules on demand, and the preview never makes that demand: WebGPU's shaders, decoders of
 * pictures that MMD cannot read, and its tools.
 */
export const isNeverLoaded = (module: string): boolean =>
  /ShadersWGSL\/|\/(ies|basis|env|hdr|ktx|exr)TextureLoader|\/textureAlphaChecker\.(vertex|fragment)|\/dumpTools/.test(
    module,
  );
