import { fail } from "../failure.ts";
import type { Detector, Picture, Pose } from "./detector.ts";
import { type DetectorBytes, downloadDetector } from "./download.ts";
import { detectorFolder, detectorParts } from "./files.ts";
import { readLandmarks } from "./landmark-list.ts";
import type { CreateSolutionModule, GraphOption, Solution, SolutionModule, Vector } from "./solution.ts";

const models = "third_party/mediapipe/modules";

function filled<Item>(vector: Vector<Item>, items: Item[]): Vector<Item> {
  for (const item of items) {
    vector.push_back(item);
  }
  return vector;
}

const option = (
  calculatorType: string,
  calculatorName: string,
  fieldName: string,
  value: number | boolean,
): GraphOption => ({
  calculatorType,
  calculatorName,
  calculatorIndex: 0,
  fieldName,
  valueNumber: Number(value),
  valueBoolean: value === true,
  valueString: "",
});

const constant = (name: string, fieldName: string, value: number | boolean): GraphOption =>
  option("ConstantSidePacketCalculator", `ConstantSidePacketCalculator${name}`, fieldName, value);

/** Where WebGL is only emulated, the networks run far faster in WebAssembly. */
function isEmulated(gl: WebGL2RenderingContext): boolean {
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

function buildGraph(module: SolutionModule, bytes: DetectorBytes, onCpu: boolean): Solution {
  const solution = new module.SolutionWasm();
  solution.loadGraph(bytes.graph);
  solution.overrideFile(`${models}/pose_detection/pose_detection.tflite`, bytes.personModel);
  solution.overrideFile(`${models}/pose_landmark/${detectorParts.landmarkModel.name}`, bytes.landmarkModel);
  solution.changeOptions(
    filled(new module.GraphOptionChangeRequestList(), [
      option("InferenceCalculator", "", "use_cpu_inference", onCpu),
      constant("ModelComplexity", "int_value", 1),
      // Its filter sees only the past, so it lags. The solver smooths with the whole clip in view.
      constant("SmoothLandmarks", "bool_value", false),
      constant("EnableSegmentation", "bool_value", false),
    ]),
  );
  return solution;
}

/** MediaPipe Pose, from the files that the site at `site` serves. Progress runs from 0 to 1. */
export async function loadMediaPipe(site: string, onProgress: (done: number) => void): Promise<Detector> {
  const canvas = new OffscreenCanvas(1, 1);
  const gl = canvas.getContext("webgl2", { antialias: false, powerPreference: "high-performance" }) ?? fail("no_webgl");
  const folder = new URL(detectorFolder, site);
  const bytes = await downloadDetector(folder, onProgress);
  const script: { default: CreateSolutionModule } = await import(
    /* @vite-ignore */ new URL(detectorParts.script.name, folder).href
  ).catch(() => fail("detector_unreachable"));
  const module = await script.default({ wasmBinary: bytes.wasm, canvas, print() {}, printErr: console.debug });
  module.GL.makeContextCurrent(module.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));

  const solution = buildGraph(module, bytes, isEmulated(gl));
  const found: Pose[] = [];
  const listener = module.PacketListener.implement({
    onResults(messages) {
      const [image, world] = [messages.get(0), messages.get(1)];
      if (image && world) {
        found.push({ image: readLandmarks(image, [1, 2, 4]), world: readLandmarks(world, [1, 2, 3]) });
      }
    },
  });
  solution.attachMultiListener(filled(new module.StringList(), ["pose_landmarks", "world_landmarks"]), listener);

  const glName = module.createTexture();
  let timestamp = 0;
  let isTracking = false;
  function detect(picture: Picture): Pose | undefined {
    module.bindTexture2d(glName);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    module.bindTexture2d(0);
    // Timestamps only have to rise, since nothing is smoothed; the film may be running backwards.
    timestamp += 1000;
    const packets = new module.PacketDataList();
    packets.pushTexture2d({
      stream: "input_frames_gpu",
      timestamp,
      glName,
      width: picture.width,
      height: picture.height,
    });
    solution.send(packets);
    packets.delete();
    isTracking = found.length > 0;
    return gl.isContextLost() ? fail("detector_crashed") : found.pop();
  }
  return {
    detect,
    reset() {
      // The graph's own reset rebuilds both networks. Losing the person in a blank picture costs one frame.
      if (isTracking) {
        detect(new ImageData(16, 16));
      }
    },
  };
}
