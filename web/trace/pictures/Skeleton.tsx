import type { JSX } from "preact";
import type { CenterTrack, JointName } from "sugatami";

const limbs = (side: "left" | "right"): JointName[][] => [
  ["neck", `${side}_shoulder`, `${side}_elbow`, `${side}_wrist`],
  [`${side}_shoulder`, `${side}_hip`, `${side}_knee`, `${side}_ankle`, `${side}_heel`],
  [`${side}_ankle`, `${side}_toe`],
];

const chains: Record<string, JointName[][]> = {
  middle: [["left_hip", "right_hip"]],
  left: limbs("left"),
  right: limbs("right"),
};

interface Props {
  /** x, y and confidence of each of the track's joints. */
  readonly points: Float32Array;
  /** The part of the frame to show; by default all. */
  readonly viewBox?: string | undefined;
  readonly track: Pick<CenterTrack, "jointNames" | "imageSize">;
}

/** A stick figure where it stands in the video's frame. A bone with an unseen end is left out. */
export function Skeleton({ points, viewBox, track: { jointNames, imageSize } }: Props): JSX.Element {
  const at = (joint: JointName | undefined): [x: number, y: number] | undefined => {
    const first = 3 * jointNames.indexOf(joint as JointName);
    return points[first + 2] ? [points[first] as number, points[first + 1] as number] : undefined;
  };
  const bones = (chain: JointName[]): string[] =>
    chain.map((joint, index) => {
      const [from, to] = [at(chain[index - 1]), at(joint)];
      return from && to ? `M${from}L${to}` : "";
    });
  const [face, neck] = [at("nose") ?? at("left_ear") ?? at("right_ear"), at("neck")];
  return (
    <svg class="skeleton" viewBox={viewBox ?? `0 0 ${imageSize.width} ${imageSize.height}`} aria-hidden="true">
      <rect width={imageSize.width} height={imageSize.height} />
      {Object.entries(chains).map(([part, list]) => (
        <path key={part} class={part} d={list.flatMap(bones).join("")} />
      ))}
      {face && neck && <circle cx={face[0]} cy={face[1]} r={0.5 * Math.hypot(face[0] - neck[0], face[1] - neck[1])} />}
    </svg>
  );
}
