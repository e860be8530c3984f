/** Seconds of work before the pace says anything. */
const leastEvidence = 1.5;

/** Estimates the time left from the pace since the first report, which leaves out the slow start. */
export function paceKeeper(): (done: number, now: number) => number | undefined {
  let first: { done: number; now: number } | undefined;
  return (done, now) => {
    first ??= { done, now };
    const [gained, spent] = [done - first.done, now - first.now];
    return spent > leastEvidence && gained > 0 && done < 1 ? ((1 - done) * spent) / gained : undefined;
  };
}
