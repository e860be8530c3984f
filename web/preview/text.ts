import { counted, grouped } from "../i18n/format.ts";
import type { Text } from "../i18n/index.ts";

export const text = {
  view: { en: "3D preview", ja: "3D プレビュー", zh: "3D 预览" },
  help: {
    en: "Drag or use the arrow keys to orbit; with Shift, to look higher or lower. Wheel, + and − zoom. Physics is off.",
    ja: "ドラッグか矢印キーで回転、Shift を押しながらで上下に移動。ホイールか +・− でズーム。物理演算はオフです。",
    zh: "拖动或按方向键旋转，按住 Shift 可上下平移。滚轮或 +、− 缩放。物理运算已关闭。",
  },
  zoomIn: { en: "Zoom in", ja: "ズームイン", zh: "放大" },
  zoomOut: { en: "Zoom out", ja: "ズームアウト", zh: "缩小" },
  reset: { en: "Reset the view", ja: "視点をリセット", zh: "重置视角" },
  throughCamera: {
    en: "Look through the motion's camera",
    ja: "カメラモーションの視点で見る",
    zh: "使用镜头动作的视角",
  },
  loading: { en: "Loading the preview…", ja: "プレビューを読み込んでいます…", zh: "正在加载预览…" },
  noWebGl: {
    en: "The preview needs WebGL, which is off in this browser. Turning on graphics acceleration may help. Everything else works.",
    ja: "このブラウザでは WebGL が使えないため、プレビューを表示できません。グラフィック アクセラレーションを有効にすると表示できる場合があります。ほかの機能はそのまま使えます。",
    zh: "此浏览器无法使用 WebGL，因此不能显示预览。开启图形加速或许可以解决。其他功能不受影响。",
  },
  unplayable: {
    en: "The preview cannot play this file. That does not affect the result.",
    ja: "このファイルはプレビューで再生できません。結果には影響しません。",
    zh: "预览无法播放此文件，但不影响结果。",
  },
  unshowable: (name: string) => ({
    en: `The preview cannot show ${name}, so the mannequin stands in. That does not affect the result.`,
    ja: `${name} はプレビューに表示できないため、マネキンで代用しています。結果には影響しません。`,
    zh: `预览无法显示 ${name}，已改用内置人偶，但不影响结果。`,
  }),
  missingTextures: (count: number) => ({
    en: `${counted(count, "texture")} not found. Drop the model's whole folder to see it in full.`,
    ja: `テクスチャが ${grouped(count)} 枚見つかりません。モデルのフォルダごとドロップすると表示されます。`,
    zh: `有 ${grouped(count)} 张贴图未找到。拖入模型所在的整个文件夹即可显示。`,
  }),
} satisfies Text;
