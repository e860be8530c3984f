// Decides what the user wants from what they gave.
import "../ui/fields.css";
import "../ui/job.css";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Refused } from "../engine/outcome.ts";
import type { Task } from "../engine/task.ts";
import type { Text } from "../i18n/index.ts";
import { type Entry, withoutExtension } from "../intake/entry.ts";
import { nameOfClip, nameOfWhole } from "../intake/names.ts";
import type { Route } from "../intake/opener.ts";
import type { Survey } from "../intake/survey.worker.ts";
import { MirrorJob } from "../mirror/job.ts";
import { MirrorView } from "../mirror/MirrorView.tsx";
import type { Workspace } from "../model/workspace.ts";
import type { Playhead } from "../playback/playhead.ts";
import { TraceJob } from "../trace/job.ts";
import { lazy } from "../ui/lazy.tsx";
import type { Api } from "./worker.ts";

export interface Shown {
  readonly job: { readonly playhead: Playhead; isCostly?(): boolean; dispose(): void };
  readonly view: JSX.Element;
}

/** The page as it stands when files arrive. */
interface Page {
  readonly workspace: Workspace<Api>;
  readonly current: ReadonlySignal<Shown | undefined>;
  show(next: Shown): void;
}

interface Arrival {
  readonly given: readonly Entry[];
  readonly found: Survey;
  readonly route: Route;
}

const TraceView = lazy(async () => (await import("../trace/TraceView.tsx")).TraceView);

const text = {
  nothingToOpen: {
    en: "There is nothing here that Sugatami can open. It takes motions (VMD), poses (VPD), models (PMX, PMD), pose keypoints (JSON, CSV, smoothed.txt) and videos. Unpack a RAR, 7z or LZH first.",
    ja: "開けるファイルがありません。モーション（VMD）、ポーズ（VPD）、モデル（PMX・PMD）、キーポイント（JSON・CSV・smoothed.txt）、動画に対応しています。RAR・7z・LZH は先に展開してください。",
    zh: "没有可以打开的文件。支持动作（VMD）、姿势（VPD）、模型（PMX、PMD）、姿态关键点（JSON、CSV、smoothed.txt）和视频。RAR、7z、LZH 请先解压。",
  },
  noModel: {
    en: "There is no model here. Choose a PMX or PMD file, or the folder or zip that holds one.",
    ja: "モデルが見つかりません。PMX・PMD ファイルか、それが入ったフォルダや zip を選んでください。",
    zh: "没有找到模型。请选择 PMX 或 PMD 文件，或包含它的文件夹、zip。",
  },
} satisfies Text;

/** A model often ships with sample poses or a video, which must not take the place of the job that it is given to. */
function isOnlyAModel({ given, found: { models, motions, hasKeypoints }, route }: Arrival, { current }: Page): boolean {
  const isPackage = models.length > 0 && nameOfWhole(given) !== undefined && !hasKeypoints;
  return (
    route === "model" ||
    (isPackage && current.peek() !== undefined && motions.every(({ path }) => /\.vpd$/i.test(path)))
  );
}

function traceJobFor(
  { given, found: { motions, films, others, hasKeypoints } }: Arrival,
  { workspace }: Page,
): TraceJob | undefined {
  if (hasKeypoints) {
    return new TraceJob(
      nameOfWhole(given) ?? nameOfWhole(others) ?? nameOfClip(others),
      { keypoints: others },
      workspace,
    );
  }
  // A video in a motion's own folder or zip only shows that motion off.
  const [film] = films;
  const wanted = motions.length === 0 || (motions.length === 1 && nameOfWhole(given) === undefined);
  return film && wanted ? new TraceJob(withoutExtension(film.file.name), { film: film.file }, workspace) : undefined;
}

/** A mirror is mostly done within this, and then appears finished rather than flashing its progress. */
const quickMs = 120;

function soonOrDone({ state }: Task): Promise<void> {
  return new Promise((resolve) => {
    const stop = state.subscribe((now) => now === "idle" && resolve());
    setTimeout(() => {
      stop();
      resolve();
    }, quickMs);
  });
}

/** Gives false if the files hold no work. */
async function begin(arrival: Arrival, page: Page, signal: AbortSignal): Promise<boolean> {
  const { workspace, current, show } = page;
  const { motions, models, films, others, pictures } = arrival.found;
  const before = current.peek()?.job;
  const center = traceJobFor(arrival, page);
  if (center) {
    center.offered.value = motions;
    show({ job: center, view: <TraceView key={center} job={center} /> });
  } else if (arrival.route === "drop" && before instanceof TraceJob && motions.length === 1) {
    // The track may have taken long to make, and is probably meant for this motion.
    before.offered.value = motions;
    scrollTo(0, 0);
  } else if (motions.length > 0) {
    const leftOut = models.length > 0 ? [] : [...films, ...others, ...pictures];
    const job = new MirrorJob({ name: nameOfWhole(arrival.given), motions, leftOut }, workspace);
    await soonOrDone(job.task);
    if (signal.aborted) {
      job.dispose();
      throw signal.reason;
    }
    show({ job, view: <MirrorView key={job} job={job} /> });
  }
  return center !== undefined || motions.length > 0;
}

/** Gives what could not be used. */
export async function dispatch(arrival: Arrival, page: Page, signal: AbortSignal): Promise<readonly Refused[]> {
  const { given, found } = arrival;
  const { model } = page.workspace;
  const { models, pictures, others, refused } = found;
  if (models.length > 0) {
    await model.offer(models, [...pictures, ...others], signal);
  }
  const begun = !isOnlyAModel(arrival, page) && (await begin(arrival, page, signal));
  if (begun || models.length + refused.length > 0 || (pictures.length > 0 && model.addTextures(pictures))) {
    return refused;
  }
  const words = arrival.route === "model" ? text.noModel : text.nothingToOpen;
  return [{ name: given.length === 1 ? given[0]?.path : nameOfWhole(given), problem: { words } }];
}
