import type { CenterOptions } from "../library/index.js";
import { outputOptions, parseOptions, UsageError } from "./command.js";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;

const options = {
  ...outputOptions,
  fps: text,
  size: text,
  fov: text,
  "leg-length": text,
  model: text,
  person: text,
  start: text,
  "center-only": flag,
  into: text,
  tolerance: text,
  groove: flag,
  "no-groove": flag,
  method: text,
  upright: text,
  "xy-scale": text,
  "z-scale": text,
} as const;

type Name = keyof typeof options;

const rivals: [Name, Name][] = [
  ["leg-length", "model"],
  ["center-only", "into"],
  ["groove", "no-groove"],
];
const triangleOptions: Name[] = ["upright", "xy-scale", "z-scale"];

export interface CenterRequest {
  readonly inputs: string[];
  readonly out: string;
  readonly model: string | undefined;
  readonly into: string | undefined;
  readonly json: boolean;
  readonly force: boolean;
  readonly settings: CenterOptions;
}

function parseSize(size: string): CenterOptions["size"] {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(size) ?? [];
  if (!width) {
    throw new UsageError(`--size needs a width and a height, such as 1920x1080, not "${size}".`);
  }
  return { width: Number(width), height: Number(height) };
}

/** Checks the form of the words. The library checks the ranges of their values. */
export function parseCenterRequest(args: string[]): CenterRequest {
  const { values, positionals: inputs } = parseOptions(args, options);
  const { output: out, method = "solver", model, into, json = false, force = false } = values;
  const has = (name: Name): boolean => values[name] !== undefined;
  const number = (name: Name): number | undefined => {
    const word = values[name];
    if (word !== undefined && Number.isNaN(Number.parseFloat(String(word)) + Number(word))) {
      throw new UsageError(`--${name} needs a number, not "${word}".`);
    }
    return word === undefined ? undefined : Number(word);
  };

  if (inputs.length === 0 || !out) {
    throw new UsageError("center needs at least one input, and -o OUT.vmd.");
  }
  if (method !== "solver" && method !== "triangle") {
    throw new UsageError(`--method is solver or triangle, not "${method}".`);
  }
  const clash = rivals.find((pair) => pair.every(has));
  if (clash) {
    throw new UsageError(`Give --${clash[0]} or --${clash[1]}, not both.`);
  }
  const stray = method === "solver" && triangleOptions.find(has);
  if (stray) {
    throw new UsageError(`--${stray} needs --method triangle.`);
  }
  const settings: CenterOptions = {
    fps: number("fps"),
    size: values.size === undefined ? undefined : parseSize(values.size),
    fov: number("fov"),
    legLength: number("leg-length"),
    person: number("person"),
    start: number("start"),
    centerOnly: values["center-only"],
    tolerance: number("tolerance"),
    groove: values["no-groove"] ? false : values.groove,
    method,
    upright: number("upright"),
    xyScale: number("xy-scale"),
    zScale: number("z-scale"),
  };
  return { inputs, out, model, into, json, force, settings };
}
