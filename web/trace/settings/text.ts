import { listed } from "../../i18n/format.ts";
import type { Text } from "../../i18n/index.ts";

export const text = {
  people: { en: "Who to follow", ja: "トレースする人", zh: "跟踪对象" },
  person: (number: number, percent: number) => ({
    en: `Person ${number}, in ${percent}% of the frames`,
    ja: `${number} 人目（全体の ${percent}% に映っています）`,
    zh: `人物 ${number}（出现在 ${percent}% 的帧中）`,
  }),

  scope: { en: "What to trace", ja: "トレースする部位", zh: "描哪些部位" },
  body: { en: "Whole body", ja: "全身", zh: "全身" },
  feet: { en: "Centre and feet", ja: "センターと足", zh: "中心和脚" },
  center: { en: "Centre only", ja: "センターのみ", zh: "仅中心" },
  bodyDoes: {
    en: "Trunk, head, arms and legs. The face is left to you.",
    ja: "体・頭・腕・足にキーを打ちます。表情は含みません。",
    zh: "躯干、头、手臂和腿，不含表情。",
  },
  feetDoes: {
    en: "Travel, facing and steps. The upper body is left to you.",
    ja: "移動・体の向き・足ＩＫにキーを打ちます。上半身は動きません。",
    zh: "位移、朝向和足ＩＫ，上半身不动。",
  },
  centerDoes: {
    en: "Travel alone. Leg IK holds the feet where they were.",
    ja: "移動だけにキーを打ちます。足ＩＫはその場に残ります。",
    zh: "只有位移，足ＩＫ留在原地。",
  },
  bodyInto: {
    en: "Replaces the motion's body, and keeps the rest, such as its face.",
    ja: "合成先の体の動きを置き換えます。表情などは残ります。",
    zh: "替换原动作的身体部分，保留表情等。",
  },
  feetInto: {
    en: "Takes the solved steps as well, for a motion whose feet slide.",
    ja: "足運びもトレース結果に置き換えます。足が滑るモーション向けです。",
    zh: "同时采用解算出的脚步，适合脚会打滑的动作。",
  },
  centerInto: {
    en: "The motion keeps its own steps, and its feet move along with the centre.",
    ja: "合成先の足運びはそのままで、足ＩＫはセンターについていきます。",
    zh: "保留原动作的脚步，足ＩＫ随中心一起移动。",
  },

  keys: { en: "Keys", ja: "キーの数", zh: "关键帧数量" },
  few: { en: "Few", ja: "少なめ", zh: "较少" },
  normal: { en: "Normal", ja: "標準", zh: "标准" },
  all: { en: "Every frame", ja: "全フレーム", zh: "每一帧" },
  fewDoes: { en: "Easiest to edit by hand.", ja: "あとから手で直しやすくなります。", zh: "便于之后手动修改。" },
  normalDoes: {
    en: "Thinned, with no difference that shows.",
    ja: "見た目が変わらない程度に間引きます。",
    zh: "在看不出差别的范围内精简。",
  },
  allDoes: { en: "Nothing is thinned.", ja: "間引きません。", zh: "不做精简。" },

  flipped: { en: "Flipped video", ja: "左右反転された動画", zh: "镜面视频" },
  flippedDoes: {
    en: "For a mirrored practice video: the dance is turned back.",
    ja: "練習用の反転動画を、本来の向きに戻します。",
    zh: "用于镜面练习视频，把舞蹈还原为原本的方向。",
  },
  keepTime: { en: "Keep the video's time", ja: "動画の時間に合わせる", zh: "保持视频的时间" },
  keepTimeDoes: {
    en: "A trimmed part starts at its own time, not at MMD frame 0.",
    ja: "切り出した部分を、0 フレーム目ではなく動画と同じ時間から始めます。",
    zh: "裁剪出的片段从它在视频中的时间开始，而不是第 0 帧。",
  },
  speed: { en: "Slowed to", ja: "スロー動画の倍速", zh: "慢放倍速" },
  speedDoes: {
    en: "For a video at 75% speed, type 0.75. The motion is at full speed.",
    ja: "0.75 倍速の動画なら 0.75。モーションは元の速さに戻ります。",
    zh: "0.75 倍速的视频请填 0.75，动作会恢复原速。",
  },

  modelDoes: {
    en: "Optional. Fits the motion to the model's build and bones, and dances in the preview.",
    ja: "なくても使えます。指定すると、モデルの体格とボーンに合わせたモーションになり、プレビューにも表示されます。",
    zh: "可选。按模型的体型和骨骼生成动作，并用于预览。",
  },

  into: { en: "Put into a motion", ja: "手持ちのモーションに合成", zh: "合入现有动作" },
  intoDoes: {
    en: "Writes the result into a copy of your dance.",
    ja: "モーションのコピーに、トレース結果を書き込みます。",
    zh: "把结果写入动作的副本。",
  },
  changes: (bones: readonly string[]) => ({
    en: `These bones change: ${listed(bones).en}.`,
    ja: `${listed(bones).ja}を書き換えました。`,
    zh: `已改写${listed(bones).zh}。`,
  }),
  chooseMotion: { en: "Choose a VMD…", ja: "VMD を選ぶ…", zh: "选择 VMD…" },
  removeMotion: { en: "Remove the motion", ja: "モーションを外す", zh: "移除动作" },
  offer: {
    en: "Put the track into a copy of this motion?",
    ja: "このモーションのコピーに、トレース結果を合成しますか？",
    zh: "要把结果合入此动作的副本吗？",
  },
  accept: { en: "Put the track into it", ja: "合成する", zh: "合入" },
  mirrorInstead: { en: "Mirror it instead", ja: "合成せずに左右反転する", zh: "改为左右镜像" },

  advanced: { en: "Advanced settings", ja: "詳細設定", zh: "高级设置" },
  automatic: {
    en: "Empty fields are automatic. Lengths are in MMD units, of about 8 cm.",
    ja: "空欄の項目は自動で決まります。長さは MMD の単位（1 ≒ 8 cm）です。",
    zh: "留空的项目会自动确定。长度为 MMD 单位（1 ≈ 8 cm）。",
  },
  reset: { en: "Reset", ja: "初期値に戻す", zh: "恢复默认" },
  giveSize: { en: "Give the size", ja: "サイズを指定する", zh: "指定尺寸" },
  width: { en: "Video width (px)", ja: "動画の幅（px）", zh: "视频宽度（px）" },
  height: { en: "Video height (px)", ja: "動画の高さ（px）", zh: "视频高度（px）" },
  fov: { en: "Field of view, long side (°)", ja: "長辺の視野角（°）", zh: "长边视角（°）" },
  legLength: { en: "Model's leg length", ja: "モデルの脚の長さ", zh: "模型腿长" },
  start: { en: "Start frame (MMD)", ja: "開始位置（MMDのフレーム）", zh: "起始帧（MMD 帧）" },
  tolerance: { en: "Key thinning tolerance", ja: "間引きの許容誤差", zh: "关键帧精简容差" },
  groove: { en: "Height on グルーブ", ja: "上下移動を「グルーブ」に分ける", zh: "上下位移放在グルーブ" },
  grooveDoes: {
    en: "The model must have that bone.",
    ja: "「グルーブ」のあるモデルが必要です。",
    zh: "模型需要有グルーブ骨骼。",
  },

  useTriangle: { en: "Use the triangle method", ja: "三角形法で計算する", zh: "用三角形法输出" },
  useTriangleDoes: {
    en: "From miu200521358's 2018 article. Centre only; a bow moves the model forward.",
    ja: "miu200521358 さんが 2018 年の記事で紹介した方法です。センターだけを計算し、お辞儀をするとモデルが前に動きます。",
    zh: "出自 miu200521358 2018 年的文章。只输出センター，鞠躬时模型会前移。",
  },
  compare: { en: "Overlay the triangle method", ja: "三角形法と比べる", zh: "叠加三角形法的结果" },
  compareDoes: {
    en: "Draws it dashed in the plots, and leaves the download as it is.",
    ja: "グラフに破線で重ねます。保存するモーションは変わりません。",
    zh: "以虚线画在曲线图中，不影响下载的动作。",
  },
  upright: { en: "Upright frame (video)", ja: "直立（動画のフレーム）", zh: "直立帧（视频帧）" },
  uprightDoes: {
    en: "Move the playhead to where the dancer stands straight and faces the camera.",
    ja: "正面を向いてまっすぐ立っているところに、再生位置を合わせてください。",
    zh: "请把播放位置移到舞者面向镜头、笔直站立的地方。",
  },
  pickUpright: { en: "Make this the upright frame", ja: "ここを直立の基準にする", zh: "设为直立帧" },
  xyScale: { en: "XY scale", ja: "XY 倍率", zh: "XY 倍率" },
  zScale: { en: "Z scale", ja: "Z 倍率", zh: "Z 倍率" },
} satisfies Text;
