import { findProgram } from "../../../scripts/shell.js";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || findProgram("chromium"),
  args: ["--enable-unsafe-swiftshader"],
};
