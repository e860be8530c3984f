import { clock, counted, grouped } from "../../i18n/format.ts";
import type { Text, Words } from "../../i18n/index.ts";

export const text = {
  title: { en: "Video", ja: "動画", zh: "视频" },
  opening: { en: "Opening the video…", ja: "動画を開いています…", zh: "正在打开视频…" },
  loading: {
    en: "Loading the pose detector (19 MB, the first time only)…",
    ja: "解析用のデータを読み込んでいます（19 MB・初回のみ）…",
    zh: "正在加载姿态检测器（19 MB，仅首次）…",
  },
  picking: { en: "Looking at that spot…", ja: "指定した位置を調べています…", zh: "正在查看该位置…" },
  scanning: { en: "Following the dancer…", ja: "動画を解析しています…", zh: "正在跟踪舞者…" },
  timeLeft(seconds: number): Words {
    const minutes = Math.round(seconds / 60);
    const rough = seconds < 15 ? Math.ceil(seconds) : 5 * Math.round(seconds / 5);
    return seconds < 90
      ? { en: `About ${rough} s left`, ja: `残り約 ${rough} 秒`, zh: `还剩约 ${rough} 秒` }
      : { en: `About ${minutes} min left`, ja: `残り約 ${minutes} 分`, zh: `还剩约 ${minutes} 分钟` };
  },
  stop: { en: "Stop and keep", ja: "ここまでで終了", zh: "停止并保留" },
  resume: { en: "Detect the rest", ja: "続きを解析", zh: "检测剩余部分" },
  retry: { en: "Try again", ja: "やり直す", zh: "重试" },
  save: { en: "Save keypoints", ja: "キーポイントを保存", zh: "保存关键点" },
  swap: { en: "Back to the previous dancer", ja: "前の踊り手に戻す", zh: "换回上一位舞者" },
  pickHint: {
    en: "Wrong person? Click the dancer in the picture.",
    ja: "違う人に骨格が付いたときは、映像の中の踊り手をクリックしてください。",
    zh: "跟错了人？请点击画面中的舞者。",
  },
  pick: {
    en: "Choose the dancer: aim with the arrow keys, then press Enter",
    ja: "踊り手を選ぶ：矢印キーで位置を合わせて Enter",
    zh: "选择舞者：用方向键对准后按 Enter",
  },
  position: { en: "Position in the video", ja: "動画の再生位置", zh: "视频位置" },
  from: { en: "Start", ja: "開始", zh: "开始" },
  to: { en: "End", ja: "終了", zh: "结束" },
  trim: { en: "Trim (seconds)", ja: "切り出し（秒）", zh: "裁剪（秒）" },
  fromSeconds: { en: "Trim from", ja: "切り出しの開始", zh: "裁剪起点" },
  toSeconds: { en: "Trim to", ja: "切り出しの終了", zh: "裁剪终点" },
  badTrim: (shortest: number, length: number): Words => ({
    en: `The end must come at least ${shortest} s after the start, within the video's ${length} s.`,
    ja: `動画の長さ（${length} 秒）の中で、終了を開始より ${shortest} 秒以上あとにしてください。`,
    zh: `请在视频的 ${length} 秒之内，让终点比起点至少晚 ${shortest} 秒。`,
  }),
  time: { en: "Video time", ja: "動画の時間", zh: "视频时间" },
  sound: { en: "Sound", ja: "音を出す", zh: "声音" },
  fingers: { en: "Finding the fingers…", ja: "指を解析しています…", zh: "正在分析手指…" },
  cancel: { en: "Cancel", ja: "キャンセル", zh: "取消" },
  restored: {
    en: "This video was opened before, so what was found then has been picked up.",
    ja: "この端末に残っていた前回の解析結果を引き継ぎました。",
    zh: "已沿用本设备上保存的上次分析结果。",
  },
  fingersSwitch: { en: "Fingers", ja: "指もトレースする", zh: "手指" },
  fingersDoes: {
    en: "Goes through the video once more. The hands must be large and sharp.",
    ja: "動画をもう一度解析します。手が大きくはっきり映った動画向けです。",
    zh: "需要再分析一遍视频，适合手部大而清晰的视频。",
  },
  found: (found: number, total: number): Words => ({
    en: `Dancer found in ${grouped(found)} of ${counted(total, "frame")}`,
    ja: `動画の ${grouped(total)} フレーム中 ${grouped(found)} フレームで踊り手を検出`,
    zh: `在 ${grouped(total)} 帧中的 ${grouped(found)} 帧找到舞者`,
  }),
  stoppedAt: (from: number, to: number): Words => ({
    en: `Only ${clock(from)} to ${clock(to)} is done.`,
    ja: `${clock(from)}〜${clock(to)} だけ解析済みです。`,
    zh: `只完成了 ${clock(from)} 至 ${clock(to)}。`,
  }),
  missing: { en: "Dancer not found", ja: "未検出", zh: "未找到舞者" },
  cut: { en: "Cut", ja: "カット", zh: "镜头切换" },
  move: { en: "Camera moves", ja: "カメラの動き", zh: "镜头移动" },
} satisfies Text;
