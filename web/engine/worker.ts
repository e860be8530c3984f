import { expose } from "comlink";
import { bundle, center } from "../center/center.worker.ts";
import { survey } from "../intake/survey.worker.ts";
import { mirror } from "../mirror/mirror.worker.ts";
import { attempt, library, readMmdFile } from "./library.ts";

const api = {
  survey,
  mirror,
  bundle,
  center,
  readModel: (file: File) => attempt(async () => (await library).readModel(await readMmdFile(file))),
};

export type Api = typeof api;

expose(api);
