import { type ParseArgsConfig, parseArgs } from "node:util";
import type { Sugatami } from "../library/index.js";

export const exitCodes = { done: 0, refused: 1, badUsage: 2 } as const;

export interface Command {
  readonly usage: string;
  /** Gives the exit code. */
  run(args: string[], sugatami: Sugatami): number | Promise<number>;
}

export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function parseOptions<const T extends Options>(args: string[], options: T): Parsed<T> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
