import { grouped } from "../i18n/format.ts";
import type { Text, Words } from "../i18n/index.ts";

export const text = {
  job: { en: "Trace", ja: "トレース", zh: "描动作" },
  tracing: { en: "Tracing…", ja: "トレースしています…", zh: "正在描动作…" },
  awaitingVideo: {
    en: "The motion will be here once the dancer has been found in the video.",
    ja: "動画の解析が終わると、ここからモーションを保存できます。",
    zh: "视频分析完成后，即可在这里保存动作。",
  },
  nothingFromVideo: {
    en: "No track has been made from this video.",
    ja: "この動画からはモーションができていません。",
    zh: "未能从这段视频生成动作。",
  },
  fps: { en: "Video frame rate", ja: "動画の fps", zh: "视频帧率" },
  fpsAssumed: {
    en: "The files give no frame rate, so 30 is assumed. If the duration is not your video's, change it.",
    ja: "ファイルに fps の情報がないため、30 として計算しました。長さが元の動画と違うときは変更してください。",
    zh: "文件中没有帧率，暂按 30 计算。若时长与原视频不符，请修改。",
  },
  duration: { en: "Duration", ja: "長さ", zh: "时长" },
  unreliable: { en: "Unreliable", ja: "信頼できない区間", zh: "不可靠的区间" },
  allSpans: (count: number) => ({
    en: `Show all ${count}`,
    ja: `${count} か所すべてを表示`,
    zh: `显示全部 ${count} 处`,
  }),
  exportCamera: { en: "Export camera", ja: "カメラを保存", zh: "导出镜头" },
  exportSound: { en: "Export WAV", ja: "WAV を保存", zh: "导出 WAV" },
  exportCsv: { en: "Export CSV", ja: "CSV を保存", zh: "导出 CSV" },

  desk: { en: "Preview", ja: "プレビュー", zh: "预览" },
  source: (frame: number) => ({ en: `Video frame ${frame}`, ja: `動画のフレーム ${frame}`, zh: `视频帧 ${frame}` }),
  result: { en: "Result", ja: "トレース結果", zh: "结果" },
  overlay: { en: "Lay the model over it", ja: "モデルを重ねる", zh: "叠加模型" },
  range: { en: "Range", ja: "範囲", zh: "范围" },

  camera: { en: "Estimated camera", ja: "推定したカメラ", zh: "估计的镜头" },
  fov: { en: "Field of view", ja: "視野角", zh: "视角" },
  fovAssumed: {
    en: "If the video is zoomed in, the depth is too shallow. Type its field of view under Advanced settings.",
    ja: "望遠で撮った動画では、奥行きの動きが小さく出ます。その場合は「詳細設定」で視野角を入力してください。",
    zh: "如果视频是用长焦拍摄的，纵深的移动会偏小。此时请在“高级设置”中输入视角。",
  },
  cameraHeight: { en: "Height", ja: "高さ", zh: "高度" },
  distance: { en: "Distance", ja: "距離", zh: "距离" },
  tilt: { en: "Tilt down", ja: "見下ろす角度", zh: "俯角" },
  roll: { en: "Roll", ja: "傾き", zh: "倾斜" },
  imageSize: { en: "Video size", ja: "動画のサイズ", zh: "视频尺寸" },
  written: { en: "Keys written", ja: "ボーンごとのキーの数", zh: "各骨骼的关键帧数" },
  input: (frames: number, has3d: boolean) => ({
    en: `From ${grouped(frames)} video frames of ${has3d ? "2D and 3D" : "2D"} keypoints.`,
    ja: `動画 ${grouped(frames)} フレーム分のキーポイント（${has3d ? "2D と 3D" : "2D"}）から計算しました。`,
    zh: `由 ${grouped(frames)} 个视频帧的 ${has3d ? "2D 和 3D" : "2D"} 关键点算得。`,
  }),
  legs: (units: number, basis: Words) => ({
    en: `The model's legs are ${units.toFixed(1)} units long (${basis.en}).`,
    ja: `モデルの脚の長さは ${units.toFixed(1)}（${basis.ja}）です。`,
    zh: `模型腿长为 ${units.toFixed(1)}（${basis.zh}）。`,
  }),
} satisfies Text;
