// The one worker that holds the library, and what each feature runs in it.
import { expose } from "comlink";
import { survey } from "../intake/survey.worker.ts";
import { mirrorApi } from "../mirror/mirror.worker.ts";
import { modelApi } from "../model/model.worker.ts";
import { traceApi } from "../trace/trace.worker.ts";

const api = { survey, ...modelApi, ...mirrorApi, ...traceApi };

export type Api = typeof api;

expose(api);
