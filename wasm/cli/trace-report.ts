import { describeBasis, describeReason, type Figure, type TraceReport } from "../library/index.js";
import { warningLines } from "./print.js";

const rounded = (value: number): number => Number(value.toPrecision(4));
const tenths = (value: number): number => Number(value.toFixed(1));
const figure = ({ value, basis }: Figure, unit = ""): string =>
  `${Number.isInteger(value) ? value : rounded(value)}${unit} (${describeBasis(basis, "en")})`;

function methodLines({ solver, triangle, imageSize, imageSizeBasis }: TraceReport): string[] {
  if (solver) {
    const { fov, tilt, roll, cameraPosition: at, torsoLength, hipWidth, mendedSwaps } = solver;
    return [
      `image: ${imageSize.width}x${imageSize.height} (${describeBasis(imageSizeBasis, "en")})`,
      `field of view: ${figure({ ...fov, value: tenths(fov.value) }, " degrees")}` +
        (fov.basis === "assumed" ? "; if the video is zoomed in, give --fov, or the depth is too shallow" : ""),
      `camera (estimated): ${tenths(at.y)} units high, ${tenths(Math.hypot(at.x, at.z))} from the start, ` +
        `tilted ${tenths(Math.abs(tilt))} degrees ${tilt < 0 ? "up" : "down"}, rolled ${tenths(roll)}`,
      `dancer (estimated): torso ${tenths(torsoLength)} units, hips ${tenths(hipWidth)} wide` +
        (mendedSwaps > 0 ? `; left and right mended in ${mendedSwaps} frames` : ""),
    ];
  }
  return triangle
    ? [
        `upright frame: ${figure(triangle.upright)}`,
        `scales: xy ${figure(triangle.xyScale, " units a pixel")}, z ${figure(triangle.zScale)}`,
      ]
    : [];
}

function peopleLines({ people, person, inputFrames }: TraceReport): string[] {
  const most = 8;
  const lines = people.map(
    ({ framesSeen }, index) =>
      `person ${index}: in ${framesSeen} of ${inputFrames} frames${index === person ? " (followed)" : ""}`,
  );
  return people.length > 1 ? lines.filter((_, index) => index < most || index === person) : [];
}

export function traceReportLines(report: TraceReport): string[] {
  const lines = [
    `input: ${report.format}, ${report.layout}${report.has3d ? " with a 3D pose" : ""}, ${report.inputFrames} frames`,
    `frame rate: ${figure(report.fps, " fps")}, so ${report.seconds.toFixed(1)} s`,
    ...peopleLines(report),
    ...methodLines(report),
    `leg length: ${figure(report.legLength, " units")}`,
    `frames: ${report.firstFrame.value}-${report.lastFrame}`,
    `keys: ${report.bones.map(({ name, keys }) => `${keys} ${name}`).join(", ")}`,
    ...(report.unreliable.length > 0 ? [`unreliable: ${Math.ceil(100 * report.unreliableShare)}% of the frames`] : []),
    ...report.unreliable.map(
      ({ first, last, reason }) => `unreliable: ${first}-${last}, ${describeReason(reason, "en")}`,
    ),
  ];
  return [...lines.map((line) => `  ${line}`), ...warningLines(report.warnings)];
}

/** JSON has no typed arrays. */
export function traceReportJson(report: TraceReport): object {
  return { ...report, people: report.people.map((person) => ({ ...person, skeleton: [...person.skeleton] })) };
}
