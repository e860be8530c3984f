import type { Refusal } from "#core";
import { grouped, type Language, megabytes, type RefusalWording } from "./phrase.js";

const sections: Record<Refusal["section"], Record<Language, string>> = {
  header: { en: "header", ja: "ヘッダー", zh: "文件头" },
  bone: { en: "bone", ja: "ボーン", zh: "骨骼" },
  morph: { en: "morph", ja: "表情", zh: "表情" },
  camera: { en: "camera", ja: "カメラ", zh: "镜头" },
  light: { en: "light", ja: "照明", zh: "照明" },
  shadow: { en: "shadow", ja: "セルフ影", zh: "本影" },
  ik: { en: "IK", ja: "IK", zh: "IK" },
  vertex: { en: "vertex", ja: "頂点", zh: "顶点" },
  face: { en: "face", ja: "面", zh: "面" },
  texture: { en: "texture", ja: "テクスチャ", zh: "贴图" },
  material: { en: "material", ja: "材質", zh: "材质" },
};

export const fileRefusals = {
  empty_file: () => ({
    en: "The file is empty: it ends in its header, at byte 0. Save or download it again.",
    ja: "ファイルが空です（0 バイト）。保存またはダウンロードをやり直してください。",
    zh: "文件是空的（0 字节）。请重新保存或下载。",
  }),
  too_large: ({ limit }) => ({
    en: `The file is larger than the limit of ${megabytes(limit)}. Split it into smaller parts.`,
    ja: `ファイルが上限の ${megabytes(limit)} を超えています。小さく分けてください。`,
    zh: `文件超过了 ${megabytes(limit)} 的上限。请把它拆分成较小的部分。`,
  }),
  cut_short: ({ section, offset }) => ({
    en: `The file is cut short in its ${sections[section].en} section, at byte ${offset}. Save or download it again.`,
    ja: `ファイルが${sections[section].ja}の途中（${grouped(offset)} バイト目）で切れています。保存またはダウンロードをやり直してください。`,
    zh: `文件在${sections[section].zh}部分（第 ${grouped(offset)} 字节）中断了。请重新保存或下载。`,
  }),
  bad_value: ({ section, offset }) => ({
    en: `The file is damaged: its ${sections[section].en} section has an impossible value at byte ${offset}. Download it again, or save it again from PMXEditor.`,
    ja: `ファイルが壊れています。${sections[section].ja}の ${grouped(offset)} バイト目にあり得ない値があります。ダウンロードし直すか、PMXエディタで保存し直してください。`,
    zh: `文件已损坏：${sections[section].zh}部分的第 ${grouped(offset)} 字节有无效的值。请重新下载，或用 PMXEditor 重新保存。`,
  }),
  crashed: () => ({
    en: "The work stopped, most likely because memory ran out. Close other programs and try again, or use a shorter file.",
    ja: "処理が中断されました。メモリ不足の可能性があります。ほかのアプリを閉じてやり直すか、短いファイルでお試しください。",
    zh: "处理中断了，很可能是内存不足。请关闭其他程序后重试，或换用较短的文件。",
  }),
  not_a_model: () => ({
    en: "This is not a PMX or PMD model. Give the model's .pmx or .pmd file.",
    ja: "PMX・PMD モデルではありません。モデルの .pmx または .pmd ファイルを指定してください。",
    zh: "这不是 PMX 或 PMD 模型。请提供模型的 .pmx 或 .pmd 文件。",
  }),
} satisfies RefusalWording;
