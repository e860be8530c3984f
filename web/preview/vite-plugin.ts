import type { Plugin } from "vite";

/** WebGPU's shaders, decoders of pictures that MMD cannot read, and tools that the preview never calls. */
const unused = /ShadersWGSL\/|\/(ies|basis|env|hdr|ktx|exr)TextureLoader|textureAlphaChecker\.|\/dumpTools/;

/** Babylon loads these on demand. Left in, each is a file that the service worker stores and nobody runs. */
export const trimBabylon = (): Plugin => ({
  name: "trim-babylon",
  transform: {
    filter: { id: /node_modules\/(@babylonjs|babylon-mmd)\//, code: "import(" },
    handler: (code) => ({
      code: code.replace(/\bimport\("([^"]+)"\)/g, (call, path) =>
        unused.test(path) ? `Promise.reject(new Error("${path} is not part of this build"))` : call,
      ),
      map: null,
    }),
  },
});
