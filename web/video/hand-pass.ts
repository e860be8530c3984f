import type { Supervisor } from "./body-pass.ts";
import type { Span } from "./film/film.ts";
import { framesIn, type PoseFrame, type Tracking, withFrames } from "./tracking.ts";
import type { Workers } from "./workers.ts";

/** Frames that a worker takes at a time. Each batch costs a seek. */
const batchSize = { least: 15, most: 150 };

export const lackingHands = (tracking: Tracking, range: Span): PoseFrame[] =>
  framesIn(tracking, range).filter(({ pose, hands }) => pose && !hands);

/** Finds the hands in each frame of a range that has a pose, with every worker. */
export async function findHands(workers: Workers, start: Tracking, range: Span, supervisor: Supervisor): Promise<void> {
  const waiting = lackingHands(start, range);
  const total = waiting.length;
  const size = Math.min(batchSize.most, Math.max(batchSize.least, Math.ceil(total / workers.count)));
  let [tracking, done] = [start, 0];
  let failure: unknown;
  const isOver = () => supervisor.signal.aborted || failure !== undefined;
  async function work(worker: number): Promise<void> {
    while (waiting.length > 0 && !isOver()) {
      await workers.findHands(worker, waiting.splice(0, size), (report, picture) => {
        tracking = withFrames(tracking, report.frames);
        const wantsPicture = worker === 0 && supervisor.watch(report, picture);
        supervisor.onChange(tracking, ++done / total);
        return isOver() ? "stop" : wantsPicture ? "show" : "go";
      });
    }
  }
  await Promise.all(
    Array.from({ length: workers.count }, (_, worker) =>
      work(worker).catch((thrown: unknown) => {
        failure ??= thrown;
      }),
    ),
  );
  if (failure !== undefined) {
    throw failure;
  }
}
