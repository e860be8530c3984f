import type { Text } from "../i18n/index.ts";

export const text = {
  preview: { en: "Preview", ja: "プレビュー", zh: "预览" },
  large: {
    en: "This motion is large, so its preview takes a while to load.",
    ja: "大きなモーションのため、プレビューの読み込みに時間がかかります。",
    zh: "此动作较大，加载预览需要一些时间。",
  },
  load: { en: "Load the preview", ja: "プレビューを読み込む", zh: "加载预览" },
  play: { en: "Play", ja: "再生", zh: "播放" },
  pause: { en: "Pause", ja: "一時停止", zh: "暂停" },
  back: { en: "Previous frame", ja: "前のフレーム", zh: "上一帧" },
  forward: { en: "Next frame", ja: "次のフレーム", zh: "下一帧" },
  frame: { en: "Frame", ja: "MMDのフレーム", zh: "MMD 帧" },
  mmdFrame: { en: "MMD frame", ja: "MMDのフレーム", zh: "MMD 帧" },
  from: { en: "Range start", ja: "範囲の始まり", zh: "范围起点" },
  to: { en: "Range end", ja: "範囲の終わり", zh: "范围终点" },
  speed: { en: "Playback speed", ja: "再生速度", zh: "播放速度" },
  loop: { en: "Loop the range", ja: "範囲をリピート再生", zh: "循环播放范围" },
  first: { en: "First frame", ja: "範囲の最初のフレーム", zh: "范围的起始帧" },
  last: { en: "Last frame", ja: "範囲の最後のフレーム", zh: "范围的结束帧" },
  clear: { en: "Clear the range", ja: "範囲を解除", zh: "清除范围" },
} satisfies Text;
