import { type ParseArgsConfig, parseArgs } from "node:util";
import { type CodePage, codePages, type Sugatami } from "../library/index.js";
import { expandWildcards } from "./wildcards.js";

export const exitCodes = { done: 0, refused: 1, badUsage: 2 } as const;

export interface Command {
  readonly usage: string;
  /** Gives the exit code. */
  run(args: string[], sugatami: Sugatami): number | Promise<number>;
}

export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

/** The options of every command that writes. `force` is for its `Writer`. */
export const outputOptions = {
  output: { type: "string", short: "o" },
  force: { type: "boolean" },
  json: { type: "boolean" },
} as const;

/** The positionals are paths, and come with their wildcards expanded. */
export function parseOptions<const T extends Options>(args: string[], options: T): Parsed<T> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    return { ...parsed, positionals: parsed.positionals.flatMap(expandWildcards) };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** The option of every command that reads zips. */
export const codePageOption = { "code-page": { type: "string" } } as const;

export function parseCodePage({ "code-page": word }: { "code-page"?: string | undefined }): CodePage | undefined {
  const codePage = codePages.find((each) => each === word?.toLowerCase());
  if (word !== undefined && !codePage) {
    throw new UsageError(`--code-page is one of ${codePages.join(", ")}, not "${word}".`);
  }
  return codePage;
}

/** An option's value. Whether the number is in range is for the core to say. */
export function toNumber(option: string, word: string | undefined): number | undefined {
  if (word !== undefined && Number.isNaN(Number.parseFloat(word) + Number(word))) {
    throw new UsageError(`--${option} needs a number, not "${word}".`);
  }
  return word === undefined ? undefined : Number(word);
}
