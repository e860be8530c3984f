import { grouped } from "../i18n/format.ts";
import type { Text } from "../i18n/index.ts";

export const text = {
  job: { en: "Centre track", ja: "センター移動", zh: "中心位移" },
  reading: { en: "Reading keypoints…", ja: "キーポイントを読み込んでいます…", zh: "正在读取关键点…" },
  solving: { en: "Tracing the centre…", ja: "センターを計算しています…", zh: "正在计算中心位移…" },
  awaitingFilm: {
    en: "The track will be here once the dancer has been found in the video.",
    ja: "動画の解析が終わると、ここからモーションを保存できます。",
    zh: "视频分析完成后，即可在这里保存动作。",
  },
  nothingFromFilm: {
    en: "No track has been made from this video.",
    ja: "この動画からモーションを作れませんでした。",
    zh: "未能从这段视频生成动作。",
  },
  fps: { en: "Video frame rate", ja: "元動画の fps", zh: "原视频帧率" },
  duration: { en: "Duration", ja: "長さ", zh: "时长" },
  fpsAssumed: {
    en: "The files give no frame rate, so 30 is assumed. If the duration is not your video's, change it.",
    ja: "ファイルに fps の情報がないため 30 としています。長さが元の動画と違うときは変更してください。",
    zh: "文件中没有帧率，暂按 30 计算。若时长与原视频不符，请修改。",
  },
  csv: { en: "Export CSV", ja: "CSV を書き出す", zh: "导出 CSV" },
  source: { en: "Keypoints", ja: "キーポイント", zh: "关键点" },
  result: { en: "Result", ja: "結果", zh: "结果" },

  people: { en: "Who to follow", ja: "追跡する人物", zh: "跟踪对象" },
  person: (number: number, percent: number) => ({
    en: `Person ${number}, in ${percent}% of the frames`,
    ja: `人物 ${number}（${percent}% のフレームに登場）`,
    zh: `人物 ${number}（出现在 ${percent}% 的帧中）`,
  }),

  into: { en: "Put into a motion", ja: "既存のモーションに合成", zh: "合入现有动作" },
  intoDoes: {
    en: "Replaces the centre's position in a copy of your dance, and keeps its other keys.",
    ja: "手持ちのモーションのセンター位置だけを置き換えたコピーを作ります。ほかのキーは残ります。",
    zh: "生成动作的副本，只替换其中センター的位置，其余关键帧保留。",
  },
  chooseMotion: { en: "Choose a VMD…", ja: "VMD を選ぶ…", zh: "选择 VMD…" },
  removeMotion: { en: "Remove the motion", ja: "モーションを外す", zh: "移除动作" },
  offer: {
    en: "Put the track into a copy of this motion?",
    ja: "このモーションのコピーに、センター移動を合成しますか？",
    zh: "要把中心位移合入此动作的副本吗？",
  },
  accept: { en: "Put the track into it", ja: "合成する", zh: "合入" },
  mirrorInstead: { en: "Mirror it instead", ja: "代わりに左右反転する", zh: "改为左右镜像" },
  modelDoes: {
    en: "Optional. Fits the track to the model's legs, uses グルーブ if it has it, and dances in the preview.",
    ja: "なくても使えます。指定すると、移動量をモデルの脚の長さに合わせ、グルーブがあれば使い、プレビューにも表示します。",
    zh: "可选。按模型的腿长调整位移，模型有グルーブ时会使用它，并用于预览。",
  },

  advanced: { en: "Advanced settings", ja: "詳細設定", zh: "高级设置" },
  automatic: { en: "Empty fields are automatic.", ja: "空欄の項目は自動で決まります。", zh: "留空的项目会自动确定。" },
  reset: { en: "Reset", ja: "初期値に戻す", zh: "恢复默认" },
  giveSize: { en: "Give the size", ja: "サイズを指定する", zh: "指定尺寸" },
  width: { en: "Video width (px)", ja: "動画の幅（px）", zh: "视频宽度（px）" },
  height: { en: "Video height (px)", ja: "動画の高さ（px）", zh: "视频高度（px）" },
  fovSetting: { en: "Field of view, long side (°)", ja: "長辺の視野角（°）", zh: "长边视角（°）" },
  legLength: { en: "Model's leg length", ja: "モデルの脚の長さ", zh: "模型腿长" },
  start: { en: "Start frame", ja: "開始フレーム", zh: "起始帧" },
  tolerance: { en: "Key thinning tolerance", ja: "キー間引きの許容誤差", zh: "关键帧精简容差" },
  feet: { en: "Feet and facing", ja: "足ＩＫと体の向きも出力", zh: "同时输出足ＩＫ和朝向" },
  feetDoes: {
    en: "Without them, leg IK holds the feet where they were.",
    ja: "オフにすると、足ＩＫがその場に残ります。",
    zh: "关闭后，足ＩＫ会留在原地。",
  },
  groove: { en: "Height on グルーブ", ja: "上下移動をグルーブに分ける", zh: "上下位移放在グルーブ" },
  grooveDoes: {
    en: "The model must have that bone.",
    ja: "グルーブのあるモデルが必要です。",
    zh: "模型需要有グルーブ骨骼。",
  },
  useTriangle: { en: "Use the triangle method", ja: "三角形法で出力する", zh: "用三角形法输出" },
  useTriangleDoes: {
    en: "From miu200521358's 2018 article. Centre only; a bow moves the model forward.",
    ja: "miu200521358 さんの 2018 年の記事の方法です。センターのみで、お辞儀をすると前に動きます。",
    zh: "出自 miu200521358 2018 年的文章。只输出センター，鞠躬时模型会前移。",
  },

  camera: { en: "Estimated camera", ja: "推定したカメラ", zh: "估计的镜头" },
  fov: { en: "Field of view", ja: "視野角", zh: "视角" },
  cameraHeight: { en: "Height", ja: "高さ", zh: "高度" },
  distance: { en: "Distance", ja: "距離", zh: "距离" },
  tilt: { en: "Tilt down", ja: "見下ろし角", zh: "俯角" },
  roll: { en: "Roll", ja: "傾き", zh: "倾斜" },
  imageSize: { en: "Video size", ja: "動画サイズ", zh: "视频尺寸" },
  units: {
    en: "Lengths are in MMD units, of about 8 cm.",
    ja: "長さは MMD の単位（1 ≒ 8 cm）です。",
    zh: "长度为 MMD 单位（1 ≈ 8 cm）。",
  },
  written: { en: "Keys written", ja: "出力したキー", zh: "输出的关键帧" },
  input: (frames: number, has3d: boolean) => ({
    en: `From ${grouped(frames)} frames of ${has3d ? "2D and 3D" : "2D"} keypoints.`,
    ja: `${has3d ? "2D と 3D" : "2D"} のキーポイント ${grouped(frames)} フレームから計算しました。`,
    zh: `由 ${grouped(frames)} 帧 ${has3d ? "2D 和 3D" : "2D"} 关键点算得。`,
  }),
} satisfies Text;
