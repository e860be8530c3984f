import { describeWarning, type Refusal, SugatamiError, type Warning } from "../library/index.js";
import { FileError } from "./files.js";

/** The option that answers a refusal or a warning. The wording itself is shared with the page, and names none. */
const hints: Partial<Record<Refusal["code"] | Warning["code"], string>> = {
  camera_keys: "--scene",
  name_collision: "--model",
  model_not_motion: "--model",
  doubtful_names: "--model",
  twins_not_in_file: "--model",
  reflected_in_place: "--model",
  bones_in_no_part: "--model",
  sudden_blend: "--blend",
  dancers_collide: "--pair",
  sided_morphs_kept: "--morphs or --model",
  video_file: "npm start serves the page",
  image_size_needed: "--size",
  image_size_too_small: "--size",
  image_size_assumed: "--size",
  several_people: "--person",
  model_without_legs: "--leg-length",
  triangle_degenerate: "--upright",
  motion_outlasts_track: "--fps",
};

const withHint = (text: string, code: keyof typeof hints): string => (hints[code] ? `${text} (${hints[code]})` : text);

/** A name from a file must not be able to steer the terminal. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, "\ufffd");

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function warningLines(warnings: readonly Warning[]): string[] {
  return warnings.map((warning) => `  warning: ${withHint(describeWarning(warning, "en"), warning.code)}`);
}

/** What `--json` gives for an input that was refused. */
export interface Failure {
  readonly file: string;
  readonly error: { readonly code: string; readonly message: string };
}

/** Tells the user why `file` was refused. Any other error is a fault of the program's, and goes on up. */
export function printFailure(file: string, error: unknown): Failure {
  if (error instanceof SugatamiError) {
    const message = withHint(error.message, error.code);
    console.error(printable(error.refusal.file ? message : `${file}: ${message}`));
    return { file: error.refusal.file || file, error: { ...error.refusal, message } };
  }
  if (error instanceof FileError) {
    console.error(printable(`${file}: ${error.message}`));
    return { file, error: { code: "file_access", message: error.message } };
  }
  throw error;
}
