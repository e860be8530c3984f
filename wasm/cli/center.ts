import { join, parse, resolve } from "node:path";
import { type Refusal, SugatamiError } from "../library/index.js";
import { parseCenterRequest } from "./center-options.js";
import { centerReportJson, centerReportLines } from "./center-report.js";
import { filesAt, readEach } from "./clip-files.js";
import { type Command, exitCodes, UsageError } from "./command.js";
import { isFolder, readMmdFile, Writer } from "./files.js";
import { print, printFailure, printJson } from "./print.js";

/** The refusals that are about an option's value, and so are bad usage if that option was given. */
const optionOf = {
  bad_frame_rate: "fps",
  bad_image_size: "size",
  bad_fov: "fov",
  bad_leg_length: "legLength",
  bad_start: "start",
  bad_tolerance: "tolerance",
  bad_upright: "upright",
  bad_scale: "method",
  no_such_person: "person",
} as const satisfies Partial<Record<Refusal["code"], string>>;

export const center: Command = {
  usage: `sugatami center INPUT... -o OUT.vmd [options] [--json]
  Computes a centre track from the pose keypoints of one clip: files, folders or zips.
  --fps N              the clip's frame rate; by default from its timestamps, else 30
  --size WxH           the video's size in pixels; needed for normalised points
  --fov DEGREES        the field of view across the long side; estimated by default
  --leg-length UNITS   the model's thigh + shin; 9.4 by default
  --model M.pmx        take the leg length from this model, and use グルーブ if it has it
  --person N           whom to follow; 0, the most prominent, by default
  --start FRAME        the output frame of the first input frame
  --center-only        write neither the feet nor the facing
  --into MOTION.vmd    put the track into a copy of this motion
  --tolerance UNITS    how far thinning may move the track; 0.03 by default, 0 for a key on every frame
  --groove             put y on グルーブ; --no-groove keeps it on センター
  --method triangle    the 2018 article's method, with --upright FRAME, --xy-scale UNITS_PER_PIXEL, --z-scale N`,

  run(args, sugatami) {
    const { inputs, out, json, force, settings, ...paths } = parseCenterRequest(args);
    const [first = ""] = inputs;
    const clip = inputs.length > 1 ? `${first} and ${inputs.length - 1} more` : first;
    let blamed = clip;
    const read = <T>(path: string | undefined, use: (bytes: Uint8Array, name: string) => T): T | undefined => {
      blamed = path ?? clip;
      const result = path === undefined ? undefined : use(readMmdFile(path, sugatami), path);
      blamed = clip;
      return result;
    };
    try {
      const model = read(paths.model, (bytes) => sugatami.readModel(bytes));
      const into = read(paths.into, (bytes, name) => ({ name, bytes }));
      const output = isFolder(out) ? join(out, `${parse(resolve(paths.into ?? first)).name}_center.vmd`) : out;
      const files = inputs.flatMap(filesAt);
      const { bytes, report } = sugatami.center(readEach(files, sugatami), { ...settings, model, into });
      new Writer([...files, paths.model ?? "", paths.into ?? ""], { force }).write(output, bytes);
      if (json) {
        printJson({ inputs, output, ...centerReportJson(report) });
      } else {
        print([`${clip} -> ${output}`, ...centerReportLines(report)]);
      }
      return exitCodes.done;
    } catch (error) {
      if (error instanceof SugatamiError && settings[optionOf[error.code as keyof typeof optionOf]] !== undefined) {
        throw new UsageError(error.message);
      }
      const failure = printFailure(blamed, error);
      if (json) {
        printJson(failure);
      }
      return exitCodes.refused;
    }
  },
};
