import { listed } from "../i18n/format.ts";
import type { Text } from "../i18n/index.ts";

/** What becomes of files that start no job. */
export const text = {
  nothingToOpen: {
    en: "There is nothing here that Sugatami can open. It takes motions (VMD), poses (VPD), models (PMX, PMD), pose keypoints (JSON, CSV, smoothed.txt) and videos. Unpack a RAR, 7z or LZH first.",
    ja: "開けるファイルがありません。動画、モーション（VMD）、ポーズ（VPD）、モデル（PMX・PMD）、キーポイント（JSON・CSV・smoothed.txt）に対応しています。RAR・7z・LZH は先に展開してください。",
    zh: "没有可以打开的文件。支持动作（VMD）、姿势（VPD）、模型（PMX、PMD）、姿态关键点（JSON、CSV、smoothed.txt）和视频。RAR、7z、LZH 请先解压。",
  },
  noModel: {
    en: "There is no model here. Choose a PMX or PMD file, or the folder or zip that holds one.",
    ja: "モデルが見つかりません。PMX・PMD ファイルか、それが入ったフォルダや zip を選んでください。",
    zh: "没有找到模型。请选择 PMX 或 PMD 文件，或包含它的文件夹、zip。",
  },
  noDancer: (names: readonly string[]) => ({
    en: `Not used as the model, since it lacks the dancer's bones, as a stage or a prop does: ${listed(names).en}`,
    ja: `${listed(names).ja}には踊るのに必要なボーンがないため、モデルとしては使っていません（ステージや小物など）。`,
    zh: `${listed(names).zh}缺少舞蹈所需的骨骼（如场景或道具），未用作模型。`,
  }),
  notOpened: (names: readonly string[]) => ({
    en: `Not opened, since one job runs at a time. To open one, give it by itself: ${listed(names).en}`,
    ja: `一度に行える作業は 1 つのため、${listed(names).ja}は開いていません。開くときは、そのファイルだけをドロップしてください。`,
    zh: `一次只能进行一项任务，因此未打开${listed(names).zh}。如需打开，请单独拖入。`,
  }),
  ofNoUse: (names: readonly string[]) => ({
    en: `Left out, as they are not motions, models, keypoints or videos: ${listed(names).en}`,
    ja: `${listed(names).ja}は、動画・モーション・モデル・キーポイントのどれでもないため、使っていません。`,
    zh: `${listed(names).zh}不是动作、模型、关键点或视频，未使用。`,
  }),
} satisfies Text;
