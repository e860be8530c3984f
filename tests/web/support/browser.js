import { findProgram } from "../../../scripts/shell.js";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || findProgram("chromium"),
  args: ["--enable-unsafe-swiftshader"],
};

/** For `test.use`, where nothing in 3D is looked at: WebGL in software costs more than all the rest. */
export const withoutWebGl = { launchOptions: { ...launchOptions, args: ["--disable-3d-apis"] } };
