import type { MirrorReport } from "../library/index.js";
import { warningLines } from "./print.js";

export function motionReportLines(report: MirrorReport): string[] {
  const keys = Object.entries(report.keys).filter(([, count]) => count > 0);
  return [
    `  model: ${report.modelName}`,
    `  keys: ${keys.map(([kind, count]) => `${count} ${kind}`).join(", ") || "none"}`,
    ...(report.kind === "pose"
      ? []
      : [`  length: frames 0-${report.lastFrame}, ${(report.lastFrame / 30).toFixed(1)} s`]),
    `  mirror: swaps ${report.swaps.length} names in ${report.renamedRecords} records`,
    ...warningLines(report.warnings),
  ];
}
