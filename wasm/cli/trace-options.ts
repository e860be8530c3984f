import type { CenterOptions, ContactEdit } from "../library/index.js";
import { codePageOption, outputOptions, parseCodePage, parseOptions, toNumber, UsageError } from "./command.js";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const list = { type: "string", multiple: true } as const;

const traceOptions = {
  ...outputOptions,
  ...codePageOption,
  fps: text,
  size: text,
  speed: text,
  fov: text,
  person: text,
  flipped: flag,
  plant: list,
  free: list,
  model: text,
  "leg-length": text,
  start: text,
  "keep-time": flag,
  keys: text,
  groove: flag,
  "no-groove": flag,
  into: text,
  camera: text,
} as const;

const options = {
  ...traceOptions,
  "center-only": flag,
  steps: flag,
  tolerance: text,
  method: text,
  upright: text,
  "xy-scale": text,
  "z-scale": text,
} as const;

export type Verb = "trace" | "center";

type Name = keyof typeof options;

const rivals: [Name, Name][] = [
  ["leg-length", "model"],
  ["center-only", "into"],
  ["groove", "no-groove"],
  ["start", "keep-time"],
  ["keys", "tolerance"],
];
const triangleOptions: Name[] = ["upright", "xy-scale", "z-scale"];
const solverOptions: Name[] = ["steps", "camera", "plant", "free"];

export interface TraceRequest {
  readonly inputs: string[];
  readonly out: string;
  readonly model: string | undefined;
  readonly into: string | undefined;
  readonly camera: string | undefined;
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

function parseContacts(name: "plant" | "free", spans: string[] = []): ContactEdit[] {
  return spans.map((span) => {
    const [, side, first, last] = /^(left|right):(\d+)-(\d+)$/.exec(span) ?? [];
    if (side !== "left" && side !== "right") {
      throw new UsageError(`--${name} needs a foot and its frames, such as left:30-45, not "${span}".`);
    }
    return { side, first: Number(first), last: Number(last), planted: name === "plant" };
  });
}

/** Checks the form of the words. The library checks the ranges of their values. */
export function parseTraceRequest(verb: Verb, args: string[]): TraceRequest {
  const { values, positionals: inputs } = parseOptions(
    args,
    (verb === "trace" ? traceOptions : options) as typeof options,
  );
  const { output: out, method = "solver", keys = "normal", model, into, camera, json = false, force = false } = values;
  const has = (name: Name): boolean => values[name] !== undefined;
  const number = (name: Name): number | undefined => toNumber(name, values[name]?.toString());

  if (inputs.length === 0 || !out) {
    throw new UsageError(`${verb} needs at least one input, and -o OUT.vmd.`);
  }
  if (method !== "solver" && method !== "triangle") {
    throw new UsageError(`--method is solver or triangle, not "${method}".`);
  }
  if (keys !== "all" && keys !== "normal" && keys !== "few") {
    throw new UsageError(`--keys is all, normal or few, not "${keys}".`);
  }
  if (values.steps && !into) {
    throw new UsageError("--steps needs --into.");
  }
  const clash = rivals.find((pair) => pair.every(has));
  if (clash) {
    throw new UsageError(`Give --${clash[0]} or --${clash[1]}, not both.`);
  }
  const stray = (method === "solver" ? triangleOptions : solverOptions).find(has);
  if (stray) {
    throw new UsageError(`--${stray} needs --method ${method === "solver" ? "triangle" : "solver"}.`);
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
    codePage: parseCodePage(values),
    speed: number("speed"),
    flipped: values.flipped,
    contacts: [...parseContacts("free", values.free), ...parseContacts("plant", values.plant)],
    keepTime: values["keep-time"],
    keys,
    steps: values.steps,
    camera: camera !== undefined,
    method,
    upright: number("upright"),
    xyScale: number("xy-scale"),
    zScale: number("z-scale"),
  };
  return { inputs, out, model, into, camera, json, force, settings };
}
