import { extname, join } from "node:path";
import { bodyParts, type EditOptions, type EditReport, type Sugatami, SugatamiError } from "../library/index.js";
import {
  type Command,
  codePageOption,
  exitCodes,
  outputOptions,
  parseCodePage,
  parseOptions,
  toNumber,
  UsageError,
} from "./command.js";
import { FileError, isFolder, type OutputFile, readMmdFile, Writer } from "./files.js";
import { motionReportLines } from "./motion-report.js";
import { print, printFailure, printJson } from "./print.js";
import { isZip, type MmdFile, mmdFilesAt } from "./zip-files.js";

const options = {
  ...outputOptions,
  ...codePageOption,
  scene: { type: "boolean" },
  morphs: { type: "boolean" },
  "no-morphs": { type: "boolean" },
  model: { type: "string" },
  from: { type: "string" },
  to: { type: "string" },
  blend: { type: "string" },
  part: { type: "string", multiple: true },
  pair: { type: "string" },
} as const;

type Values = ReturnType<typeof parseOptions<typeof options>>["values"];

function toEditOptions(values: Values): EditOptions {
  if (values.morphs && values["no-morphs"]) {
    throw new UsageError("--morphs and --no-morphs contradict each other.");
  }
  if (values.blend !== undefined && values.from === undefined && values.to === undefined) {
    throw new UsageError("--blend needs --from or --to.");
  }
  const parts = values.part?.map((name) => {
    const part = bodyParts.find((each) => each === name);
    if (!part) {
      throw new UsageError(`--part must be one of ${bodyParts.join(", ")}. Repeat it for several.`);
    }
    return part;
  });
  return {
    scene: values.scene,
    morphs: values["no-morphs"] ? false : values.morphs,
    parts,
    from: toNumber("from", values.from),
    to: toNumber("to", values.to),
    blend: toNumber("blend", values.blend),
  };
}

/** The passage of the file with the most bone keys, for cameras and faces to follow. */
function leadOf(files: readonly MmdFile[], edit: EditOptions, sugatami: Sugatami): EditReport | undefined {
  let lead: EditReport | undefined;
  for (const file of files) {
    try {
      const bytes = file.read();
      if (sugatami.inspect(bytes).keys.bone > (lead?.keys.bone ?? 0)) {
        lead = sugatami.mirror(bytes, edit).report;
      }
    } catch (error) {
      // The file's refusal is reported in its turn.
      if (!(error instanceof SugatamiError || error instanceof FileError)) {
        throw error;
      }
    }
  }
  return lead;
}

function withSuffix(path: string, suffix: string): string {
  const extension = /^\.vmd$/i.test(extname(path)) ? extname(path) : "";
  return `${path.slice(0, path.length - extension.length)}${suffix}${extension || ".vmd"}`;
}

export const mirror: Command = {
  usage: `sugatami mirror FILE... -o OUT [--from FRAME] [--to FRAME] [--part PART]... [--pair UNITS] [options]
  Mirrors VMD motions and VPD poses, and zips of them, left to right.
  -o OUT          the result; or a folder, as it must be for several files
  --from, --to    mirror only these frames, both included; a camera given with its dance follows the dancer
  --blend FRAMES  how long it takes to go into and out of them (10)
  --part PART     mirror only ${bodyParts.join(", ")}; may be repeated
  --pair UNITS    write NAME_L and NAME_R, for two dancers this far apart who mirror each other
  --scene         reflect the camera too, so that the whole picture is flipped
  --morphs        swap sided morphs and winks; the default with --model or --part face, unless --no-morphs
  --model M.pmx   pair bones and morphs by the shape of this PMX or PMD model`,

  run(args, sugatami) {
    const { values, positionals: paths } = parseOptions(args, options);
    const { output: out, json } = values;
    if (paths.length === 0 || !out) {
      throw new UsageError("mirror needs at least one file, and -o OUT.");
    }
    const spacing = toNumber("pair", values.pair);
    const codePage = parseCodePage(values);
    let edit = toEditOptions(values);
    const finish = (outcomes: object[]): number => {
      if (json) {
        printJson(outcomes);
      }
      return outcomes.some((outcome) => "error" in outcome) ? exitCodes.refused : exitCodes.done;
    };

    if (values.model !== undefined) {
      try {
        edit = { ...edit, model: sugatami.readModel(readMmdFile(values.model, sugatami)) };
      } catch (error) {
        return finish([printFailure(values.model, error)]);
      }
    }
    const filesAt = (path: string): MmdFile[] => mmdFilesAt(path, sugatami, codePage);
    const several = paths.length > 1 || paths.some(isZip);
    if (several && (edit.from ?? edit.to) !== undefined) {
      edit = { ...edit, follow: leadOf(paths.flatMap(filesAt), edit, sugatami) };
    }
    const make = (file: Uint8Array, path: string): [EditReport, OutputFile, ...OutputFile[]] => {
      if (spacing === undefined) {
        const { bytes, report } = sugatami.mirror(file, edit);
        return [report, { path, bytes }];
      }
      const { left, right, report } = sugatami.pair(file, spacing, edit);
      return [report, { path: withSuffix(path, "_L"), bytes: left }, { path: withSuffix(path, "_R"), bytes: right }];
    };
    const writer = new Writer([...paths, values.model ?? ""], values);
    const intoFolder = several || isFolder(out);
    const mirrorFile = ({ path: file, name, read }: MmdFile): object => {
      try {
        const [report, ...results] = make(read(), intoFolder ? join(out, name) : out);
        writer.writeAll(results);
        const outputs = results.map(({ path }) => path);
        if (!json) {
          print([`${file} -> ${outputs.join(", ")}`, ...motionReportLines(report)]);
        }
        return { file, ...(outputs.length > 1 ? { outputs } : { output: outputs[0] }), ...report };
      } catch (error) {
        return printFailure(file, error);
      }
    };
    return finish(paths.flatMap((path) => filesAt(path).map(mirrorFile)));
  },
};
