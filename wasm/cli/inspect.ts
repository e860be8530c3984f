import { type Command, exitCodes, parseOptions, UsageError } from "./command.js";
import { readMmdFile } from "./files.js";
import { motionReportLines } from "./motion-report.js";
import { print, printFailure, printJson } from "./print.js";

export const inspect: Command = {
  usage: `sugatami inspect FILE [--json]
  Describes a VMD motion or a VPD pose, and warns where it passes MMD's limits.`,

  run(args, sugatami) {
    const { values, positionals } = parseOptions(args, { json: { type: "boolean" } });
    const [file] = positionals;
    if (file === undefined || positionals.length > 1) {
      throw new UsageError("inspect needs one file.");
    }
    try {
      const report = sugatami.inspect(readMmdFile(file, sugatami));
      if (values.json) {
        printJson({ file, ...report });
      } else {
        const swaps = report.swaps.map(({ section, from, to }) => `  ${section}: ${from} -> ${to}`);
        print([file, ...motionReportLines(report), ...swaps]);
      }
      return exitCodes.done;
    } catch (error) {
      const failure = printFailure(file, error);
      if (values.json) {
        printJson(failure);
      }
      return exitCodes.refused;
    }
  },
};
