/** Each release of these files has an address of its own, so a cached one never meets the code of another. */
export const detectorFolder = "detector/litert-2.5.3/";

export interface DetectorFile {
  /** The npm package that it is copied from, and its path there. */
  source: string;
  path: string;
  /** Bytes. A compressing server does not state them. */
  size: number;
}

const liteRt = (path: string, size: number): DetectorFile => ({ source: "@litertjs/core", path, size });

/** The first is a fifth faster, and needs WebAssembly's relaxed SIMD. */
export const runtimes = {
  relaxed: {
    script: liteRt("wasm/litert_wasm_internal.js", 273_035),
    wasm: liteRt("wasm/litert_wasm_internal.wasm", 9_367_934),
  },
  compatible: {
    script: liteRt("wasm/litert_wasm_compat_internal.js", 273_246),
    wasm: liteRt("wasm/litert_wasm_compat_internal.wasm", 9_334_181),
  },
};

export const models = {
  // This pack of assets is one .tflite file.
  people: { source: "@mediapipe/pose", path: "pose_solution_packed_assets.data", size: 2_962_288 },
  pose: { source: "@mediapipe/pose", path: "pose_landmark_full.tflite", size: 6_440_512 },
  hand: { source: "@mediapipe/hands", path: "hand_landmark_full.tflite", size: 5_478_688 },
} satisfies Record<string, DetectorFile>;

/** Within the site. */
export const addressOf = ({ path }: DetectorFile): string => detectorFolder + path;
