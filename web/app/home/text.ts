import type { Text } from "../../i18n/index.ts";

export const text = {
  headline: {
    en: "A full-length mirror for your MMD motions.",
    ja: "MMD モーションに、一枚の姿見を。",
    zh: "为 MMD 动作，立一面穿衣镜。",
  },
  privacy: {
    en: "Your files stay on this device. Nothing is uploaded.",
    ja: "ファイルはこの端末の中だけで処理され、どこにも送信されません。",
    zh: "文件只在本设备上处理，不会上传。",
  },
  drop: { en: "Drop files here", ja: "ここにドロップ", zh: "把文件拖到这里" },
  kinds: {
    en: "Motions, poses, models, keypoints or a video. Folders and zips too.",
    ja: "モーション・ポーズ・モデル・キーポイント・動画。フォルダや zip もそのまま。",
    zh: "动作、姿势、模型、关键点或视频，文件夹和 zip 也可以。",
  },
  files: { en: "Choose files", ja: "ファイルを選ぶ", zh: "选择文件" },
  folder: { en: "Choose a folder", ja: "フォルダを選ぶ", zh: "选择文件夹" },
  mirror: { en: "Mirror a motion", ja: "モーションの左右反転", zh: "动作左右镜像" },
  mirrorDoes: {
    en: "Flip a VMD or VPD left to right, exactly: bones, IK, expressions, camera and light, with every curve kept.",
    ja: "VMD・VPD を正確に左右反転します。ボーン、IK、表情、カメラ、照明に対応し、補間曲線もそのまま残ります。",
    zh: "精确地左右翻转 VMD 或 VPD：支持骨骼、IK、表情、镜头和照明，补间曲线原样保留。",
  },
  center: { en: "Trace the centre", ja: "センター移動のトレース", zh: "描出中心位移" },
  centerDoes: {
    en: "Turn a dance video or pose keypoints into centre and foot IK keys, so that your model travels, crouches and jumps.",
    ja: "ダンス動画や姿勢推定のキーポイントから、センターと足ＩＫのキーを作ります。移動も、しゃがみも、ジャンプも。",
    zh: "从舞蹈视频或姿态关键点生成センター和足ＩＫ关键帧，让模型跟着移动、下蹲、跳跃。",
  },
  sample: { en: "Try a sample", ja: "サンプルで試す", zh: "试用示例" },
  modelReady: {
    en: "This is a model, and it is ready to use. Now add a motion, keypoints or a video.",
    ja: "モデルを読み込みました。続けてモーション、キーポイント、または動画を追加してください。",
    zh: "模型已就绪。请继续添加动作、关键点或视频。",
  },
} satisfies Text;
