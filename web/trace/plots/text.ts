import type { Text } from "../../i18n/index.ts";

export const text = {
  title: { en: "Centre through time", ja: "センターの動き", zh: "中心位移曲线" },
  x: { en: "X sideways", ja: "X 左右", zh: "X 左右" },
  y: { en: "Y up", ja: "Y 上下", zh: "Y 上下" },
  z: { en: "Z away", ja: "Z 奥行き", zh: "Z 前后" },
  contacts: { en: "Feet planted", ja: "接地", zh: "着地" },
  left: { en: "L", ja: "左", zh: "左" },
  right: { en: "R", ja: "右", zh: "右" },
  zoom: { en: "Time shown", ja: "表示範囲", zh: "显示范围" },
  whole: { en: "Whole clip", ja: "全体", zh: "全部" },
  seconds: (count: number) => ({ en: `${count} seconds`, ja: `${count} 秒`, zh: `${count} 秒` }),
  unreliable: { en: "Unreliable frames", ja: "精度の低い区間", zh: "不可靠的区间" },
  compare: { en: "Overlay the triangle method", ja: "三角形法の結果を重ねる", zh: "叠加三角形法的结果" },
  compareDoes: {
    en: "The 2018 article's method, drawn dashed for comparison.",
    ja: "2018 年の記事の方法を、比較用に破線で表示します。",
    zh: "以虚线显示 2018 年文章中的方法，便于比较。",
  },
  upright: { en: "Upright frame", ja: "直立フレーム", zh: "直立帧" },
  uprightDoes: {
    en: "Move the playhead to where the dancer stands straight and faces the camera.",
    ja: "正面を向いてまっすぐ立っているところに、再生位置を合わせてください。",
    zh: "请把播放位置移到舞者面向镜头、笔直站立的地方。",
  },
  pickUpright: { en: "Make this the upright frame", ja: "ここを直立フレームにする", zh: "设为直立帧" },
  xyScale: { en: "XY scale", ja: "XY 倍率", zh: "XY 倍率" },
  zScale: { en: "Z scale", ja: "Z 倍率", zh: "Z 倍率" },
} satisfies Text;
