import { expose } from "comlink";
import { center } from "../center/center.worker.ts";
import { survey } from "../intake/survey.worker.ts";
import { mirror, zip } from "../mirror/mirror.worker.ts";
import { bundle } from "./bundle.ts";
import { attempt, library, readMmdFile } from "./library.ts";

const api = {
  survey,
  mirror,
  zip,
  bundle,
  center,
  readModel: (file: File) => attempt(async () => (await library).readModel(await readMmdFile(file))),
};

export type Api = typeof api;

expose(api);
