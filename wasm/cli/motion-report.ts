import type { EditReport } from "../library/index.js";
import { warningLines } from "./print.js";

const units = (value: number): string => `${Number(value.toFixed(2))}`;

function editLines({ passage, pair, keys }: EditReport): string[] {
  const lines: string[] = [];
  if (passage) {
    const { from, to, blend, plane, offset } = passage;
    lines.push(
      `  passage: frames ${from}-${to}, about x = ${units(plane)}, blended over ${blend} frames`,
      `  offset: ${units(offset)} units along x afterwards`,
    );
    if (keys.camera > 0 && keys.bone === 0 && plane === 0 && offset === 0) {
      lines.push("  To keep a camera on its dancer, give the dance in the same command.");
    }
  }
  if (pair) {
    lines.push(
      `  pair: ${pair.spacing} units apart; closest ${units(pair.closest)} at frame ${pair.closestFrame}`,
      `  least spacing at which they never touch: --pair ${pair.leastSpacing}`,
    );
  }
  return lines;
}

export function motionReportLines(report: EditReport): string[] {
  const keys = Object.entries(report.keys).filter(([, count]) => count > 0);
  return [
    `  model: ${report.modelName}`,
    `  keys: ${keys.map(([kind, count]) => `${count} ${kind}`).join(", ") || "none"}`,
    ...(report.kind === "pose"
      ? []
      : [`  length: frames 0-${report.lastFrame}, ${(report.lastFrame / 30).toFixed(1)} s`]),
    `  mirror: swaps ${report.swaps.length} names in ${report.renamedRecords} records`,
    ...editLines(report),
    ...warningLines(report.warnings),
  ];
}
