import { grouped, listed, type RefusalWording } from "./phrase.js";

const inBrackets = (names: readonly string[]): string => (names.length > 0 ? ` (${listed(names)})` : "");

export const zipRefusals = {
  zip_damaged: ({ names }) => ({
    en: `The zip is damaged, cut short or wrong about its sizes${inBrackets(names)}. Download it or zip it again.`,
    ja: `zip が壊れているか、途中で切れているか、サイズの記録が違います${inBrackets(names)}。ダウンロードまたは圧縮をやり直してください。`,
    zh: `zip 已损坏、不完整或记录的大小不符${inBrackets(names)}。请重新下载或重新压缩。`,
  }),
  zip_encrypted: () => ({
    en: "The zip has a password. Unpack it yourself, and give its files or folder.",
    ja: "zip にパスワードがかかっています。展開してから、中のファイルかフォルダを指定してください。",
    zh: "zip 设有密码。请先解压，再提供其中的文件或文件夹。",
  }),
  zip_unsupported: ({ names }) => ({
    en: `The zip uses a compression method other than Deflate${inBrackets(names)}. Unpack it yourself, and give its files or folder.`,
    ja: `zip が Deflate 以外の方式で圧縮されています${inBrackets(names)}。展開してから、中のファイルかフォルダを指定してください。`,
    zh: `zip 使用了 Deflate 以外的压缩方式${inBrackets(names)}。请先解压，再提供其中的文件或文件夹。`,
  }),
  zip_too_large: ({ limit }) => ({
    en: `The zip unpacks to more than the limit of ${limit / 2 ** 30} GB. Zip only the files that are needed.`,
    ja: `zip を展開すると上限の ${limit / 2 ** 30} GB を超えます。必要なファイルだけを圧縮してください。`,
    zh: `zip 解压后超过 ${limit / 2 ** 30} GB 的上限。请只压缩需要的文件。`,
  }),
  zip_too_many_files: ({ limit }) => ({
    en: `The zip holds more than the limit of ${grouped(limit)} files. Zip only the files that are needed.`,
    ja: `zip の中のファイルが上限の ${grouped(limit)} 個を超えています。必要なファイルだけを圧縮してください。`,
    zh: `zip 中的文件超过了 ${grouped(limit)} 个的上限。请只压缩需要的文件。`,
  }),
  zip_expands_too_far: ({ limit }) => ({
    en: `The zip claims to unpack to more than ${limit} times its size, which no motion, model or keypoints do. If you trust it, unpack it yourself and give its files or folder.`,
    ja: `zip の展開後のサイズが元の ${limit} 倍を超えています。モーション・モデル・キーポイントではあり得ない比率です。信頼できる zip なら、展開してから中のファイルかフォルダを指定してください。`,
    zh: `zip 声称解压后超过自身大小的 ${limit} 倍，动作、模型或关键点都不会如此。若来源可信，请先解压，再提供其中的文件或文件夹。`,
  }),
  zip_climbs_out: ({ names }) => ({
    en: `The zip has a path that leads outside it${inBrackets(names)}, which is unsafe. Zip the files again from their own folder.`,
    ja: `zip の外を指す危険なパスが含まれています${inBrackets(names)}。ファイルのあるフォルダから圧縮し直してください。`,
    zh: `zip 中含有指向其外部的不安全路径${inBrackets(names)}。请在文件所在的文件夹中重新压缩。`,
  }),
  zip_nested_too_deeply: ({ limit }) => ({
    en: `Zips lie within zips more than ${limit} deep. Unpack it yourself, and give its files or folder.`,
    ja: `zip の中の zip が ${limit} 段を超えています。展開してから、中のファイルかフォルダを指定してください。`,
    zh: `zip 的嵌套超过了 ${limit} 层。请先解压，再提供其中的文件或文件夹。`,
  }),
} satisfies RefusalWording;
