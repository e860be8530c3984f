import type { Text } from "../../i18n/index.ts";

export const text = {
  sound: { en: "Sound", ja: "音声", zh: "声音" },
  keys: { en: "Keys", ja: "キー", zh: "关键帧" },
  left: { en: "Left planted", ja: "左足の接地", zh: "左脚着地" },
  right: { en: "Right planted", ja: "右足の接地", zh: "右脚着地" },
  unreliable: { en: "Unreliable", ja: "信頼できない区間", zh: "不可靠的区间" },
  zoom: { en: "Time shown", ja: "表示する長さ", zh: "显示时长" },
  whole: { en: "All", ja: "全体", zh: "全部" },
  seconds: (count: number) => ({ en: `${count} s`, ja: `${count} 秒`, zh: `${count} 秒` }),
  howToMark: {
    en: "Drag on the timeline to loop a range, or to plant or free a foot in it.",
    ja: "タイムラインをドラッグして範囲を選ぶと、リピート再生や接地の修正ができます。",
    zh: "在时间轴上拖选范围，即可循环播放或修改着地。",
  },
  leftFoot: { en: "Left foot", ja: "左足", zh: "左脚" },
  rightFoot: { en: "Right foot", ja: "右足", zh: "右脚" },
  plant: { en: "Plant", ja: "接地させる", zh: "着地" },
  free: { en: "Free", ja: "接地を外す", zh: "取消着地" },
  undo: (edits: number) => ({ en: `Undo (${edits})`, ja: `元に戻す（${edits}）`, zh: `撤销（${edits}）` }),
} satisfies Text;
