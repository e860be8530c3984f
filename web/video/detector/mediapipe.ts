import type { Detector, HandDetector } from "./detector.ts";
import type { DetectorFiles } from "./download.ts";
import { handEstimator } from "./hand.ts";
import { compile, type Runtime, startRuntime } from "./network.ts";
import { personFinder } from "./people.ts";
import { poseEstimator, poseOutputs } from "./pose.ts";
import { withOutputs } from "./prune.ts";

/** Once for each thread. */
export async function loadDetector({ runtime, people, pose }: DetectorFiles): Promise<Detector> {
  await startRuntime(runtime);
  return {
    people: personFinder(await compile(people, runtime)),
    pose: poseEstimator(await compile(withOutputs(pose, poseOutputs), runtime)),
  };
}

/** After `loadDetector`. */
export const loadHandDetector = async (model: Uint8Array, runtime: Runtime): Promise<HandDetector> =>
  handEstimator(await compile(model, runtime));
