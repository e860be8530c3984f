import { basename, join } from "node:path";
import type { MirrorOptions, Model } from "../library/index.js";
import { type Command, exitCodes, outputOptions, parseOptions, UsageError } from "./command.js";
import { isFolder, readMmdFile, Writer } from "./files.js";
import { motionReportLines } from "./motion-report.js";
import { print, printFailure, printJson } from "./print.js";

const options = {
  ...outputOptions,
  scene: { type: "boolean" },
  morphs: { type: "boolean" },
  "no-morphs": { type: "boolean" },
  model: { type: "string" },
} as const;

export const mirror: Command = {
  usage: `sugatami mirror FILE... -o OUT [--scene] [--morphs | --no-morphs] [--model M.pmx] [--json]
  Mirrors VMD motions and VPD poses left to right.
  -o OUT         the result; or a folder, as it must be for several files
  --scene        reflect the camera too, so that the whole picture is flipped
  --morphs       swap sided morphs and winks; the default with --model, unless --no-morphs
  --model M.pmx  pair bones and morphs by the shape of this PMX or PMD model`,

  run(args, sugatami) {
    const { values, positionals: files } = parseOptions(args, options);
    const { output: out, json } = values;
    if (files.length === 0 || !out) {
      throw new UsageError("mirror needs at least one file, and -o OUT.");
    }
    if (values.morphs && values["no-morphs"]) {
      throw new UsageError("--morphs and --no-morphs contradict each other.");
    }
    const finish = (outcomes: object[]): number => {
      if (json) {
        printJson(outcomes);
      }
      return outcomes.some((outcome) => "error" in outcome) ? exitCodes.refused : exitCodes.done;
    };

    let model: Model | undefined;
    try {
      model = values.model === undefined ? undefined : sugatami.readModel(readMmdFile(values.model, sugatami));
    } catch (error) {
      return finish([printFailure(values.model ?? "", error)]);
    }
    const settings: MirrorOptions = { scene: values.scene, morphs: values["no-morphs"] ? false : values.morphs, model };
    const writer = new Writer([...files, values.model ?? ""], values);
    const intoFolder = files.length > 1 || isFolder(out);

    return finish(
      files.map((file) => {
        try {
          const { bytes, report } = sugatami.mirror(readMmdFile(file, sugatami), settings);
          const output = intoFolder ? join(out, basename(file)) : out;
          writer.write(output, bytes);
          if (!json) {
            print([`${file} -> ${output}`, ...motionReportLines(report)]);
          }
          return { file, output, ...report };
        } catch (error) {
          return printFailure(file, error);
        }
      }),
    );
  },
};
