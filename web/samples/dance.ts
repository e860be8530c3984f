import { type ArmShape, type Keys, Moves } from "./moves.ts";
import { left, right } from "./space.ts";

// biome-ignore format: a table
const arms = {
  hanging: [[0.35, -1, 0], [0.35, -1, -0.25]],
  onHip: [[0.75, -0.7, 0.25], [-0.75, -0.6, -0.3]],
  waveOut: [[1, 0.35, -0.2], [0.7, 1, -0.2]],
  waveIn: [[1, 0.45, -0.2], [-0.1, 1, -0.2]],
  tucked: [[0.4, -1, -0.2], [-0.6, 0.5, -1]],
  pointUp: [[0.8, 0.8, -0.25], [0.75, 0.9, -0.25]],
  wing: [[1, -0.3, 0.1], [1, 0, -0.1]],
  byTheEye: [[1, 0, -0.5], [-0.5, 0.7, -0.35]],
} satisfies Record<string, ArmShape>;

function stand(moves: Moves, beat: number): void {
  moves.body(beat, [0, -0.1, 0]);
  for (const side of [left, right] as const) {
    moves.arm(side, beat, arms.hanging);
    moves.hand(side, beat);
    moves.twist(side, beat, 0);
    moves.stay(side, beat);
  }
}

/** Two side steps to the left, waving the left hand. */
function waveAndTravel(moves: Moves): void {
  moves.arm(right, 1, arms.onHip);
  for (const [index, beat] of [1, 3].entries()) {
    const x = 2.6 * index;
    moves.step(left, beat, [x + 2.6, 0, 0]);
    moves.body(beat, [x + 1.4, -1, 0], -8, -7);
    moves.step(right, beat + 1, [x + 2.6, 0, 0]);
    moves.body(beat + 1, [x + 2.6, -0.2, 0], 0, 6);
  }
  for (const beat of [1, 2, 3, 4]) {
    moves.arm(left, beat, arms.waveOut);
    moves.arm(left, beat + 0.5, arms.waveIn);
  }
  moves.twist(left, 1, 80);
  moves.face("あ", 1, 4, 0.5);
  moves.face("まばたき", 2.5, 2.6);
}

/** Kicks the right leg twice, pointing at the sky. */
function kickAndPoint(moves: Moves): void {
  moves.hand(left, 4.5);
  moves.hand(left, 5, ["人指"]);
  moves.arm(right, 4.5, arms.onHip);
  moves.stay(right, 5);
  for (const beat of [5, 7]) {
    moves.body(beat, [5.4, -1.3, 0], 10, -4);
    moves.arm(left, beat, arms.tucked);
    moves.arm(right, beat, arms.tucked);
    moves.body(beat + 1, [5.9, -0.25, 0], 20, 11);
    moves.arm(left, beat + 1, arms.pointUp);
    moves.arm(right, beat + 1, arms.wing);
    moves.foot(right, beat + 1, [0.9, 2.8, -3.4], 25);
    moves.foot(right, beat + 2, [beat === 5 ? 5.2 : 2.2, 0, 0]);
  }
  moves.face("笑い", 5.8, 8.4);
  moves.face("あ", 5.8, 8.4, 0.8);
}

/** Steps back to the middle and hops. */
function comeHome(moves: Moves): void {
  moves.body(9, [3.7, -1.1, 0], 10, 6);
  moves.step(left, 10, [2.2, 0, 0]);
  moves.body(10, [2.2, -0.3, 0], 0, -6);
  moves.body(11, [2, -1.9, 0.4], 0, 0);
  moves.body(11.57, [1, 1.5, 0], 0, -5);
  moves.body(12.2, [0.1, -1.5, 0.2], 0, 0);
  moves.hand(left, 9, ["人指"]);
  for (const side of [left, right] as const) {
    moves.arm(side, 9.5, arms.wing);
    moves.arm(side, 11, arms.tucked);
    moves.arm(side, 11.6, side === left ? arms.pointUp : arms.wing);
    moves.step(side, 12, [0, 0, 0], 2.4);
  }
}

/** A peace sign by the winking left eye, with the right heel kicked up. */
function strikePose(moves: Moves): void {
  moves.stay(right, 12.3);
  for (const beat of [13, 15.5]) {
    moves.body(beat, [0.7, -0.35, 0], -14, beat === 13 ? 8 : 11);
    moves.arm(left, beat, arms.byTheEye);
    moves.hand(left, beat, ["人指", "中指"]);
    moves.twist(left, beat, 80);
    moves.arm(right, beat, arms.onHip);
    moves.foot(right, beat, [-1.3, 3.6, 3.4], 70);
  }
  moves.foot(right, 16.4, [0, 0, 0]);
  moves.face("ウィンク", 13, 15.5);
  moves.face("あ", 13, 15.5, 0.6);
}

/** It ends as it starts, so it loops. */
export function dance(): Keys {
  const moves = new Moves();
  stand(moves, 0);
  waveAndTravel(moves);
  kickAndPoint(moves);
  comeHome(moves);
  strikePose(moves);
  stand(moves, 17);
  return moves;
}
