// Decides what the user wants from what they gave.
import "../ui/fields.css";
import "./job.css";
import { CenterJob } from "../center/job.ts";
import type { Refused } from "../engine/outcome.ts";
import type { Words } from "../i18n/index.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";
import { nameOfClip, nameOfWhole } from "../intake/names.ts";
import type { Survey } from "../intake/survey.worker.ts";
import { MirrorJob } from "../mirror/job.ts";
import { MirrorView } from "../mirror/MirrorView.tsx";
import { lazy } from "../ui/lazy.tsx";
import { current, model, show } from "./session.ts";

interface Arrival {
  readonly given: readonly Entry[];
  readonly found: Survey;
  readonly joins: boolean;
}

const CenterView = lazy(async () => (await import("../center/CenterView.tsx")).CenterView);

const nothingToOpen: Words = {
  en: "There is nothing here that Sugatami can open. It takes motions (VMD), poses (VPD), models (PMX, PMD), pose keypoints (JSON, CSV, smoothed.txt) and videos.",
  ja: "開けるファイルがありません。モーション（VMD）、ポーズ（VPD）、モデル（PMX・PMD）、キーポイント（JSON・CSV・smoothed.txt）、動画に対応しています。",
  zh: "没有可以打开的文件。支持动作（VMD）、姿势（VPD）、模型（PMX、PMD）、姿态关键点（JSON、CSV、smoothed.txt）和视频。",
};

function centerJobFor({ given, found: { motions, films, others, hasKeypoints } }: Arrival): CenterJob | undefined {
  if (hasKeypoints) {
    return new CenterJob(nameOfWhole(given) ?? nameOfWhole(others) ?? nameOfClip(others), { keypoints: others }, model);
  }
  // A video in a motion's own folder or zip only shows that motion off.
  const [film] = films;
  const wanted = motions.length === 0 || (motions.length === 1 && nameOfWhole(given) === undefined);
  return film && wanted ? new CenterJob(withoutExtension(film.file.name), { film: film.file }, model) : undefined;
}

/** Gives false if the files hold no work. */
function begin(arrival: Arrival): boolean {
  const { motions, models, films, others, pictures } = arrival.found;
  const before = current.peek()?.job;
  const center = centerJobFor(arrival);
  if (center) {
    center.offered.value = motions;
    show({ job: center, view: <CenterView key={center} job={center} /> });
  } else if (arrival.joins && before instanceof CenterJob && motions.length === 1) {
    before.offered.value = motions;
  } else if (motions.length > 0) {
    const leftOut = models.length > 0 ? [] : [...films, ...others, ...pictures];
    const job = new MirrorJob({ name: nameOfWhole(arrival.given), motions, leftOut }, model);
    show({ job, view: <MirrorView key={job} job={job} /> });
  }
  return center !== undefined || motions.length > 0;
}

/** Gives what could not be used. */
export async function dispatch(arrival: Arrival, signal: AbortSignal): Promise<readonly Refused[]> {
  const { given, found } = arrival;
  const { models, pictures, others, refused } = found;
  if (models.length > 0) {
    await model.offer(models, [...pictures, ...others], signal);
  }
  if (begin(arrival) || models.length + refused.length > 0 || (pictures.length > 0 && model.addTextures(pictures))) {
    return refused;
  }
  return [{ name: given.length === 1 ? given[0]?.path : nameOfWhole(given), problem: { words: nothingToOpen } }];
}
