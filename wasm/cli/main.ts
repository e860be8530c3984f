#!/usr/bin/env node
import { createRequire } from "node:module";
import { load } from "../library/index.js";
import { type Command, exitCodes, UsageError } from "./command.js";
import { inspect } from "./inspect.js";
import { mirror } from "./mirror.js";
import { pose } from "./pose.js";
import { center, trace } from "./trace.js";

const commands = new Map<string, Command>(Object.entries({ mirror, pose, trace, center, inspect }));

const fullUsage = [...commands.values()].map((command) => command.usage).join("\n\n");
const commonUsage = `--json prints the report as JSON. --force replaces a file that is already there, but never an input.
--code-page gbk, big5 or euc-kr reads the names in a zip from Chinese or Korean Windows; shift_jis by default.
Exit codes: 0, all done; 1, an input was refused (the rest are still done); 2, bad usage.`;

async function main([name = "", ...args]: string[]): Promise<number> {
  const command = commands.get(name);
  const usage = `${command?.usage ?? fullUsage}\n\n${commonUsage}`;
  if ([name, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    console.log(usage);
    return exitCodes.done;
  }
  if (name === "--version") {
    console.log((createRequire(import.meta.url)("../../package.json") as { version: string }).version);
    return exitCodes.done;
  }
  try {
    if (!command) {
      throw new UsageError(name ? `There is no command "${name}".` : "Give a command.");
    }
    return await command.run(args, await load());
  } catch (error) {
    if (!(error instanceof UsageError)) {
      throw error;
    }
    console.error(`${error.message}\n\n${usage}`);
    return exitCodes.badUsage;
  }
}

// A reader that stops early, such as `head`, is no reason to fail.
process.stdout.on("error", () => {});
process.exitCode = await main(process.argv.slice(2));
