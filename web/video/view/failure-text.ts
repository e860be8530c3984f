import type { Words } from "../../i18n/index.ts";
import type { Failure, FailureCode } from "../failure.ts";

/** What people call the codecs that browsers often lack. */
const codecNames: Record<string, string> = {
  avc: "H.264",
  hevc: "H.265 (HEVC)",
  mp4v: "MPEG-4 Part 2",
  prores: "ProRes",
};

const convert: Words = {
  en: "Convert it to MP4 (H.264) with a video editor or a free tool such as HandBrake, then drop it again.",
  ja: "動画編集ソフトや HandBrake などの無料ツールで MP4（H.264）に変換してから、もう一度ドロップしてください。",
  zh: "请用视频编辑软件或 HandBrake 等免费工具转换为 MP4（H.264）后重新拖入。",
};

/** The cause, and then the cure. */
const wording: Record<FailureCode, (codec: string) => Words> = {
  not_a_film: () => ({
    en: `This is not an MP4, MOV, WebM or MKV video. ${convert.en}`,
    ja: `MP4・MOV・WebM・MKV 形式の動画ではありません。${convert.ja}`,
    zh: `这不是 MP4、MOV、WebM 或 MKV 视频。${convert.zh}`,
  }),
  codec: (codec) => ({
    en: `This browser cannot decode the video's codec, ${codec}. ${convert.en}`,
    ja: `このブラウザは動画のコーデック（${codec}）に対応していません。${convert.ja}`,
    zh: `此浏览器无法解码该视频的编码格式（${codec}）。${convert.zh}`,
  }),
  no_video_track: () => ({
    en: "The file has no video, only sound or other data. Drop the file that shows the dancer.",
    ja: "このファイルには映像がありません（音声などのみ）。踊り手が映っている動画をドロップしてください。",
    zh: "该文件没有画面，只有声音或其他数据。请拖入有舞者画面的视频。",
  }),
  damaged: () => ({
    en: "The video is damaged or cut short. Copy or export it again.",
    ja: "動画が壊れているか、途中で切れています。コピーまたは書き出しをやり直してください。",
    zh: "视频已损坏或不完整。请重新复制或导出。",
  }),
  no_person: () => ({
    en: "No person was found. Use a well-lit video of a real person, seen from head to foot. If the dancer is small, go to a moment when they face the camera and click them.",
    ja: "人物が見つかりませんでした。全身が明るく映った実写の動画を使ってください。踊り手が小さいときは、正面を向いている場面でクリックしてください。",
    zh: "没有找到人物。请使用光线充足、能看到真人全身的视频。如果舞者很小，请在其面向镜头时点击舞者。",
  }),
  nobody_there: () => ({
    en: "Nobody was found at that spot, so nothing has changed. Click the dancer's body at a moment when their face can be seen.",
    ja: "その位置に人物が見つからなかったため、何も変更していません。顔が見えている場面で、踊り手の体をクリックしてください。",
    zh: "该位置没有找到人物，因此未作更改。请在能看到脸的时刻点击舞者的身体。",
  }),
  no_webcodecs: () => ({
    en: "This browser cannot decode video here. Open the page over HTTPS in a current Chrome, Edge, Firefox or Safari.",
    ja: "このブラウザでは動画をデコードできません。最新の Chrome・Edge・Firefox・Safari で、HTTPS のページを開いてください。",
    zh: "此浏览器无法在这里解码视频。请用最新版 Chrome、Edge、Firefox 或 Safari 通过 HTTPS 打开本页。",
  }),
  undecodable: () => ({
    en: `This browser cannot decode some of the video's frames: they are damaged, or encoded in an unusual way. ${convert.en}`,
    ja: `動画の一部のフレームをデコードできません。壊れているか、特殊な方法でエンコードされています。${convert.ja}`,
    zh: `此浏览器无法解码视频中的部分帧：它们已损坏或编码方式特殊。${convert.zh}`,
  }),
  barely_seen: () => ({
    en: "The dancer was found in only a few frames. Go to a moment when they stand facing the camera, and click them.",
    ja: "踊り手がわずかなフレームでしか見つかりませんでした。正面を向いて立っている場面で、踊り手をクリックしてください。",
    zh: "只在很少的帧中找到了舞者。请转到舞者面向镜头站立的时刻，然后点击舞者。",
  }),
  detector_unreachable: () => ({
    en: "The pose detector could not be loaded. Connect to the internet and try again; after that it works offline.",
    ja: "姿勢検出器を読み込めませんでした。インターネットに接続してやり直してください。一度読み込めばオフラインでも使えます。",
    zh: "无法加载姿态检测器。请连接网络后重试；加载一次后即可离线使用。",
  }),
  detector_crashed: () => ({
    en: "The pose detector stopped, most likely because memory ran out. What was done is kept. Close other programs and try again.",
    ja: "姿勢検出が中断されました。メモリ不足の可能性があります。検出済みの部分は残っています。ほかのアプリを閉じてやり直してください。",
    zh: "姿态检测中断了，很可能是内存不足。已完成的部分仍然保留。请关闭其他程序后重试。",
  }),
};

export const explain = ({ code, codec = "" }: Failure): Words => wording[code](codecNames[codec] ?? codec);
