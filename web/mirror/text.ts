import { counted, grouped } from "../i18n/format.ts";
import type { Text } from "../i18n/index.ts";

export const text = {
  job: { en: "Mirror", ja: "左右反転", zh: "左右镜像" },
  working: { en: "Mirroring…", ja: "反転しています…", zh: "正在镜像…" },
  zipping: { en: "Zipping…", ja: "zip にまとめています…", zh: "正在打包为 zip…" },
  notZipped: (cause: string) => ({
    en: `The results could not be zipped. Save them from the list, or give fewer files at a time. (${cause})`,
    ja: `zip にまとめられませんでした。一覧から 1 つずつ保存するか、ファイルの数を減らしてやり直してください。(${cause})`,
    zh: `无法打包为 zip。请从列表中逐个保存，或减少一次处理的文件数。(${cause})`,
  }),
  files: (count: number) => ({
    en: counted(count, "file"),
    ja: `${grouped(count)} 個のファイル`,
    zh: `${grouped(count)} 个文件`,
  }),
  tally: (done: number, refused: number) => ({
    en: `${grouped(done)} mirrored${refused ? `, ${grouped(refused)} refused and left out` : ""}.`,
    ja: `${grouped(done)} 個を反転しました。${refused ? `反転できなかった ${grouped(refused)} 個は含まれません。` : ""}`,
    zh: `已镜像 ${grouped(done)} 个。${refused ? `另有 ${grouped(refused)} 个无法处理，未包含在内。` : ""}`,
  }),
  leftOut: (names: string) => ({
    en: `Left out, as they are not motions or poses: ${names}`,
    ja: `モーション・ポーズ以外のファイルは含めていません: ${names}`,
    zh: `不是动作或姿势，未包含：${names}`,
  }),
  more: { en: "Show more", ja: "さらに表示", zh: "显示更多" },
  noteCount: (count: number) => ({ en: counted(count, "note"), ja: `注意 ${count} 件`, zh: `${count} 条提示` }),
  save: (name: string) => ({ en: `Save ${name}`, ja: `${name} を保存`, zh: `保存 ${name}` }),

  scene: { en: "Mirror the camera too", ja: "カメラも反転する", zh: "同时镜像镜头" },
  sceneDoes: {
    en: "With the mirrored dance, the whole picture is the original flipped.",
    ja: "反転したダンスと合わせると、映像全体が元の左右反転になります。",
    zh: "配合镜像后的舞蹈，整个画面就是原画面的左右翻转。",
  },
  mirrorScene: { en: "Mirror the scene", ja: "シーンごと反転する", zh: "镜像整个场景" },
  morphs: { en: "Swap winks and sided morphs", ja: "ウィンクなど左右の表情も入れ替える", zh: "交换眨眼等分左右的表情" },
  morphsDoes: {
    en: "If your model lacks the other side's morph, that expression is lost.",
    ja: "モデルに反対側のモーフがないと、その表情は動かなくなります。",
    zh: "如果模型没有另一侧的表情，该表情将不起作用。",
  },
  morphsByModel: {
    en: "Paired by the model's own morphs.",
    ja: "モデルにあるモーフをもとに対応づけます。",
    zh: "按模型自带的表情配对。",
  },
  noSidedMorphs: {
    en: "No morph needed swapping.",
    ja: "入れ替えるモーフはありませんでした。",
    zh: "没有需要交换的表情。",
  },
  modelDoes: {
    en: "Optional. Pairs skirt, hair and other bones by the model's own shape, and dances in the preview.",
    ja: "なくても使えます。指定すると、スカートや髪のボーンもモデルの形から左右を対応づけ、プレビューにも表示します。",
    zh: "可选。按模型自身的形状配对裙子、头发等骨骼，并用于预览。",
  },

  original: { en: "Original", ja: "元のモーション", zh: "原动作" },
  mirrored: { en: "Mirrored", ja: "反転後", zh: "镜像后" },
  madeFor: { en: "Made for", ja: "対象モデル", zh: "适用模型" },
  length: { en: "Length", ja: "長さ", zh: "时长" },
  bone: { en: "Bone keys", ja: "ボーンキー", zh: "骨骼关键帧" },
  morph: { en: "Morph keys", ja: "表情キー", zh: "表情关键帧" },
  camera: { en: "Camera keys", ja: "カメラキー", zh: "镜头关键帧" },
  light: { en: "Light keys", ja: "照明キー", zh: "照明关键帧" },
  shadow: { en: "Shadow keys", ja: "セルフ影キー", zh: "本影关键帧" },
  ik: { en: "IK keys", ja: "表示・IK キー", zh: "IK 关键帧" },
  swapped: (names: number, records: number) => ({
    en: `${counted(names, "name")} swapped, in ${counted(records, "key")}`,
    ja: `入れ替えた名前 ${grouped(names)} 個（キー ${grouped(records)} 個）`,
    zh: `交换了 ${grouped(names)} 个名称（${grouped(records)} 个关键帧）`,
  }),
} satisfies Text;
