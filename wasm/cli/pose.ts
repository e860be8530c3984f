import { type Command, exitCodes, outputOptions, parseOptions, toNumber, UsageError } from "./command.js";
import { readMmdFile, Writer } from "./files.js";
import { print, printFailure, printJson } from "./print.js";

export const pose: Command = {
  usage: `sugatami pose FILE --frame FRAME -o OUT.vpd
  Saves one frame of a VMD motion as a VPD pose.`,

  run(args, sugatami) {
    const { values, positionals } = parseOptions(args, { ...outputOptions, frame: { type: "string" } });
    const { output, json } = values;
    const [file] = positionals;
    const frame = toNumber("frame", values.frame);
    if (file === undefined || positionals.length > 1 || frame === undefined || !output) {
      throw new UsageError("pose needs one file, --frame FRAME and -o OUT.vpd.");
    }
    try {
      new Writer([file], values).write(output, sugatami.poseAt(readMmdFile(file, sugatami), frame));
    } catch (error) {
      const failure = printFailure(file, error);
      if (json) {
        printJson(failure);
      }
      return exitCodes.refused;
    }
    if (json) {
      printJson({ file, output, frame });
    } else {
      print([`${file}, frame ${frame} -> ${output}`]);
    }
    return exitCodes.done;
  },
};
