import type { JSX } from "preact";
import type { ImageSize, SolverReport } from "sugatami";
import { say } from "../../i18n/index.ts";
import { Facts } from "../../ui/fields.tsx";
import { text } from "../text.ts";
import type { Traced } from "../trace.worker.ts";

const radians = Math.PI / 180;

/** The camera and the dancer's start, from the side. y is up, and the dancer is at x = 0. */
function SideView({ solver, size, leg }: { solver: SolverReport; size: ImageSize; leg: number }): JSX.Element {
  const { x, y, z } = solver.cameraPosition;
  const distance = Math.hypot(x, z);
  const halfHeight = (Math.tan((solver.fov.value * radians) / 2) * size.height) / Math.max(size.width, size.height);
  const neck = leg + solver.torsoLength;
  const width = Math.max(1.3 * distance, 3.6 * Math.max(y, 1.3 * neck));
  const [reach, body] = [2 * width, width / 50];
  return (
    <svg
      class="diagram side-view"
      viewBox={`${-(distance + width) / 2} ${-width / 18} ${width} ${width / 2.6}`}
      aria-hidden="true"
    >
      <g transform={`translate(${-distance} ${y}) rotate(${-solver.tilt})`}>
        <path class="sight" d={`M0 0L${reach} ${reach * halfHeight}V${-reach * halfHeight}z`} />
        <path class="body" transform={`scale(${body})`} d="M-2.6-.9h2v.6L.3-.8V.8L-.6.3v.6h-2z" />
      </g>
      <path class="ground" d={`M${-reach} 0H${reach}V${-width}H${-reach}z`} />
      <path class="figure" d={`M${-leg / 7} 0L0 ${leg}L${leg / 7} 0M0 ${leg}V${neck}L${-leg / 5} ${leg}`} />
      <circle class="head" cy={neck + leg / 5} r={leg / 7} />
    </svg>
  );
}

export function Camera({ traced: { report, bases }, solver }: { traced: Traced; solver: SolverReport }): JSX.Element {
  const { x, y, z } = solver.cameraPosition;
  const { width, height } = report.imageSize;
  const tenths = (value: number): string => String(Math.round(value * 10) / 10);
  return (
    <section class="card group">
      <h2>{say(text.camera)}</h2>
      <SideView solver={solver} size={report.imageSize} leg={report.legLength.value} />
      <Facts
        facts={[
          [text.cameraHeight, tenths(y)],
          [text.distance, tenths(Math.hypot(x, z))],
          [text.tilt, `${tenths(solver.tilt)}°`],
          [text.roll, `${tenths(solver.roll)}°`],
          [text.fov, `${Math.round(solver.fov.value)}°`, bases.fov],
          [text.imageSize, `${width} × ${height}`, bases.imageSize],
        ]}
      />
      {solver.fov.basis === "assumed" && <p class="hint">{say(text.fovAssumed)}</p>}
    </section>
  );
}
