// The one worker that holds the library, and what each feature runs in it.
import { expose } from "comlink";
import { motionsApi } from "../intake/motions.worker.ts";
import { survey } from "../intake/survey.worker.ts";
import { mirrorApi } from "../mirror/mirror.worker.ts";
import { modelApi } from "../model/model.worker.ts";
import { samplesApi } from "../samples/samples.worker.ts";

const api = { survey, ...motionsApi, ...modelApi, ...mirrorApi, ...samplesApi };

export type Api = typeof api;

expose(api);
