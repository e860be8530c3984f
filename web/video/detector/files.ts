/** The version is part of the address, so a cached file never meets the code of another release. */
export const detectorFolder = "detector/mediapipe-pose-0.5.1675469404/";

/** The files of @mediapipe/pose that are served. Sizes in bytes, since a compressing server does not state them. */
export const detectorParts = {
  script: { name: "pose_solution_simd_wasm_bin.js", size: 276_478 },
  wasm: { name: "pose_solution_simd_wasm_bin.wasm", size: 6_104_372 },
  graph: { name: "pose_web.binarypb", size: 1_007 },
  personModel: { name: "pose_solution_packed_assets.data", size: 2_962_288 },
  landmarkModel: { name: "pose_landmark_full.tflite", size: 6_440_512 },
};
