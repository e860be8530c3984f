// Where the sample's dancer goes, in metres and seconds. A heading is in degrees about y; 0 faces the camera.
import { left, mix, right, rotated, type Side, sum, turn, type Vector } from "./space.ts";

export const duration = 13;

export interface Place {
  /** On the floor, or above it for a foot in the air. */
  position: Vector;
  heading: number;
}

const stepTime = 0.5;
const swingTime = 0.38;
const stepHeight = 0.09;
const halfStance = 0.1;
const gravity = 9.8;
const takeOff = 6.4;
const flightTime = 0.5;

/** Each walk is a start time, then the x, z and heading at which the feet land in turn, left first. */
// biome-ignore format: a table
const walks: [start: number, footfalls: [x: number, z: number, heading: number][]][] = [
  [0.7, [[-0.8, 1.25, -20], [-0.62, 0.78, -20], [-0.44, 0.3, -20], [-0.26, -0.18, -15], [-0.15, -0.6, 0], [-0.15, -0.6, 0]]],
  [8, [[0, -0.6, -45], [0.35, -0.5, -100], [0.75, -0.2, -140], [0.95, 0.25, -175], [0.9, 0.7, -220], [0.7, 0.95, -280],
    [0.5, 0.9, -335], [0.5, 0.85, -360], [0.5, 0.85, -360]]],
];
const origin: Place = { position: [-0.95, 0, 1.65], heading: -20 };

const footfalls = walks.flatMap(([start, places]) =>
  places.map(([x, z, heading], index) => ({
    side: index % 2 === 0 ? left : right,
    liftOff: start + index * stepTime,
    place: { position: [x, 0, z], heading } satisfies Place,
  })),
);

const share = (time: number, start: number, length: number): number =>
  Math.min(Math.max((time - start) / length, 0), 1);
const eased = (part: number): number => part * part * (3 - 2 * part);
/** Rises smoothly from 0 to 1 and falls back. */
const bump = (part: number): number => Math.sin(Math.PI * part) ** 2;

const blend = (from: Place, to: Place, part: number): Place => ({
  position: mix(from.position, to.position, part),
  heading: from.heading + (to.heading - from.heading) * part,
});

export function jumpHeight(time: number): number {
  const flown = share(time, takeOff, flightTime) * flightTime;
  return (gravity / 2) * flown * (flightTime - flown);
}

/** How far the hips sink: a slow crouch, then the dips before and after the jump. */
export const crouchDepth = (time: number): number =>
  0.4 * bump(share(time, 3.8, 1.9)) +
  0.2 * Math.sin(Math.PI * share(time, takeOff - 0.6, 0.6) ** 2) +
  0.18 * Math.sin(Math.PI * (1 - share(time, takeOff + flightTime, 0.6)) ** 2);

/** 0 with the arms down, 1 with them overhead. */
export const cheer = (time: number): number => bump(share(time, takeOff - 0.35, flightTime + 0.7));

export function footAt(side: Side, time: number): Place {
  let foot = origin;
  let height = jumpHeight(time);
  for (const { liftOff, place } of footfalls.filter((footfall) => footfall.side === side)) {
    const swung = share(time, liftOff, swingTime);
    foot = blend(foot, place, eased(swung));
    height += stepHeight * bump(swung);
  }
  const offset = rotated([side * halfStance, height, 0], turn([0, foot.heading, 0]));
  return { position: sum(foot.position, offset), heading: foot.heading };
}

/** The body is over the middle of its feet, averaged over a step so that it travels evenly. */
export function bodyAt(time: number): Place {
  const feet = [-0.4, -0.2, 0, 0.2, 0.4].flatMap((steps) =>
    ([left, right] as const).map((side) => footAt(side, time + steps * stepTime)),
  );
  const { position, heading } = feet.reduce((mean, foot, index) => blend(mean, foot, 1 / (index + 1)));
  return { position: [position[0], 0, position[2]], heading };
}
