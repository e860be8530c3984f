import type { Text } from "../../i18n/index.ts";

export const text = {
  headline: {
    en: "Drop a dance video. Get an MMD motion.",
    ja: "ダンス動画を、MMDのモーションに。",
    zh: "把舞蹈视频，变成 MMD 动作。",
  },
  privacy: {
    en: "Your files stay on this device. Nothing is uploaded.",
    ja: "ファイルはこの端末の中だけで処理され、どこにも送信されません。",
    zh: "文件只在本设备上处理，不会上传。",
  },
  drop: { en: "Drop files here", ja: "ここにドロップ", zh: "把文件拖到这里" },
  kinds: {
    en: "A video, motions, poses, models or keypoints. Folders and zips too.",
    ja: "動画・モーション・モデルなどを、フォルダやzipのままでも開けます。",
    zh: "视频、动作、姿势、模型或关键点，文件夹和 zip 也可以。",
  },
  files: { en: "Choose files", ja: "ファイルを選ぶ", zh: "选择文件" },
  folder: { en: "Choose a folder", ja: "フォルダを選ぶ", zh: "选择文件夹" },
  mirror: { en: "Mirror a motion", ja: "モーションの左右反転", zh: "动作左右镜像" },
  mirrorDoes: {
    en: "Flip a VMD or VPD exactly, with every curve kept: all of it, a passage or a body part.",
    ja: "VMD・VPD を、補間曲線ごと正確に左右反転します。一部の区間や部位だけでも反転できます。",
    zh: "精确地左右翻转 VMD 或 VPD，补间曲线原样保留。也可以只翻转一段或一个部位。",
  },
  trace: { en: "Trace a dance", ja: "動画からトレース", zh: "从视频描动作" },
  traceDoes: {
    en: "Keys the whole body from one video, for you to check and finish.",
    ja: "1 本の動画から、全身のモーションの下地を作ります。",
    zh: "用一段视频生成全身动作的初稿。",
  },
  goodVideo: { en: "A good video", ja: "向いている動画", zh: "适合的视频" },
  inView: {
    en: "A real person, seen from head to foot",
    ja: "実写で、頭からつま先まで映っている",
    zh: "真人出镜，从头到脚都在画面内",
  },
  clear: { en: "Well lit, with nobody in front", ja: "明るく、ほかの人と重ならない", zh: "光线充足，不被他人遮挡" },
  steady: {
    en: "One take, best from a fixed camera",
    ja: "カットがなく、できれば定点カメラ",
    zh: "一镜到底，最好是固定机位",
  },
  guide: { en: "Read the how-to", ja: "使い方を見る", zh: "查看使用方法" },
  sample: { en: "Try a sample", ja: "サンプルで試す", zh: "试用示例" },
  modelReady: {
    en: "This is a model, and it is ready to use. Now add a motion, keypoints or a video.",
    ja: "モデルを読み込みました。続けて動画かモーションをドロップしてください。",
    zh: "模型已就绪。请继续添加动作、关键点或视频。",
  },
} satisfies Text;
