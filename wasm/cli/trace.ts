import { join, parse, resolve } from "node:path";
import { type Refusal, type Sugatami, SugatamiError } from "../library/index.js";
import { filesAt, readEach } from "./clip-files.js";
import { type Command, exitCodes, UsageError } from "./command.js";
import { isFolder, readMmdFile, Writer } from "./files.js";
import { print, printFailure, printJson } from "./print.js";
import { parseTraceRequest, type Verb } from "./trace-options.js";
import { traceReportJson, traceReportLines } from "./trace-report.js";

/** The refusals that are about an option's value, and so are bad usage if that option was given. */
const optionOf = {
  bad_frame_rate: "fps",
  bad_image_size: "size",
  bad_speed: "speed",
  bad_contact: "contacts",
  bad_fov: "fov",
  bad_leg_length: "legLength",
  bad_start: "start",
  bad_tolerance: "tolerance",
  bad_upright: "upright",
  bad_scale: "method",
  no_such_person: "person",
} as const satisfies Partial<Record<Refusal["code"], string>>;

function run(verb: Verb, args: string[], sugatami: Sugatami): number {
  const { inputs, out, json, force, settings, ...paths } = parseTraceRequest(verb, args);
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
    const place = (path: string, kind: string): string =>
      isFolder(path) ? join(path, `${parse(resolve(paths.into ?? first)).name}_${kind}.vmd`) : path;
    const [output, cameraOutput] = [place(out, verb), paths.camera && place(paths.camera, "camera")];
    const files = inputs.flatMap(filesAt);
    const { bytes, report, camera } = sugatami[verb](readEach(files, sugatami), { ...settings, model, into });
    new Writer([...files, paths.model ?? "", paths.into ?? ""], { force }).writeAll([
      { path: output, bytes },
      ...(camera && cameraOutput ? [{ path: cameraOutput, bytes: camera }] : []),
    ]);
    if (json) {
      printJson({ inputs, output, camera: cameraOutput, ...traceReportJson(report) });
    } else {
      print([`${clip} -> ${output}${cameraOutput ? `, ${cameraOutput}` : ""}`, ...traceReportLines(report)]);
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
}

export const trace: Command = {
  usage: `sugatami trace INPUT... -o OUT.vmd [options]
  Traces the whole body from the pose keypoints of one clip: files, folders or zips.
  --model M.pmx        write for this model's bones and build; by default, for any standard model
  --keys all|normal|few
  --flipped            the video is a mirror image of the dance
  --speed N            the video's speed; 0.5 for a practice video at half speed
  --camera OUT.vmd     write the solved camera too
  --into MOTION.vmd    put the result into a copy of this motion
  --start FRAME        the output frame of the first input frame; --keep-time takes the video's own
  --plant left:30-45   hold a foot still in these frames of the track; --free lets it go
  --person N           whom to follow; 0, the most prominent, by default
  --fps N              the video's frame rate; by default from its timestamps, else 30
  --size WxH           the video's size in pixels; needed for normalised points
  --fov DEGREES        the field of view across the long side; estimated by default
  --code-page NAME     for names in a zip: shift_jis (the default), gbk, big5 or euc-kr
  --leg-length UNITS   with no model, its thigh + shin; 9.4 by default
  --groove             put y on グルーブ, as for a model that has it; --no-groove keeps it on センター`,
  run: (args, sugatami) => run("trace", args, sugatami),
};

export const center: Command = {
  usage: `sugatami center INPUT... -o OUT.vmd [options]
  Writes only the centre and the feet. It takes every option of trace (see trace --help), and:
  --center-only        write neither the feet nor the facing
  --into MOTION.vmd    carry a copy of this dance along the track
  --steps              with --into, the solved steps replace the dance's own
  --tolerance UNITS    how far key reduction may move the track; 0.03 by default, 0 for a key on every frame
  --method triangle    the 2018 article's method, with --upright FRAME, --xy-scale UNITS_PER_PIXEL, --z-scale N`,
  run: (args, sugatami) => run("center", args, sugatami),
};
