import { counted, grouped } from "../i18n/format.ts";
import type { Text, Words } from "../i18n/index.ts";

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
  tally: (done: number, refused: number, waiting: number) => ({
    en: `${grouped(done)} mirrored${refused ? `, ${grouped(refused)} refused and left out` : ""}.${waiting ? ` ${counted(waiting, "camera file")} not included.` : ""}`,
    ja: `${grouped(done)} 個を左右反転しました。${refused ? `反転できなかった ${grouped(refused)} 個は含まれません。` : ""}${waiting ? `カメラのファイル ${grouped(waiting)} 個は含めていません。` : ""}`,
    zh: `已镜像 ${grouped(done)} 个。${refused ? `另有 ${grouped(refused)} 个无法处理，未包含在内。` : ""}${waiting ? `${grouped(waiting)} 个镜头文件未包含在内。` : ""}`,
  }),
  leftOut: (names: Words) => ({
    en: `Left out, as they are not motions or poses: ${names.en}`,
    ja: `${names.ja}はモーション・ポーズではないため、含めていません。`,
    zh: `不是动作或姿势，未包含：${names.zh}`,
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
  sceneQuestion: {
    en: "This file moves the camera. Do you want the whole picture flipped? To film the mirrored dancer from the same place, use the file as it is.",
    ja: "カメラのモーションです。映像全体を左右反転しますか？ 反転したダンスを同じ位置から撮るなら、このファイルはそのまま使えます。",
    zh: "这是镜头动作。要把整个画面左右翻转吗？若想从同一位置拍摄镜像后的舞蹈，直接使用此文件即可。",
  },
  morphs: { en: "Swap winks and sided morphs", ja: "ウィンクなど左右の表情も入れ替える", zh: "交换眨眼等分左右的表情" },
  morphsDoes: {
    en: "If your model lacks the other side's morph, that expression is lost.",
    ja: "モデルに反対側の表情がないと、その表情は動かなくなります。",
    zh: "如果模型没有另一侧的表情，该表情将不起作用。",
  },
  morphsByModel: {
    en: "Where the model has a morph for each side, the two trade places.",
    ja: "モデルに左右そろっている表情を入れ替えます。",
    zh: "模型中左右齐全的表情会互换。",
  },
  morphsLacking: (names: Words) => ({
    en: `The model lacks ${names.en}. They are swapped by name, and do nothing on this model.`,
    ja: `${names.ja}はモデルにありません。名前をもとに入れ替えましたが、このモデルでは動きません。`,
    zh: `模型中没有${names.zh}。已按名称交换，但在此模型上不起作用。`,
  }),
  morphsTwinless: (names: Words) => ({
    en: `Not swapped, as the model has no other side: ${names.en}.`,
    ja: `${names.ja}は、モデルに反対側がないため入れ替えていません。`,
    zh: `模型中没有另一侧，因此未交换：${names.zh}。`,
  }),
  noSidedMorphs: {
    en: "No morph needed swapping.",
    ja: "入れ替える表情はありませんでした。",
    zh: "没有需要交换的表情。",
  },
  modelDoes: {
    en: "Optional. Pairs skirt, hair and other bones by the model's own shape, and dances in the preview.",
    ja: "なくても使えます。指定すると、スカートや髪のボーンもモデルの形から左右を対応づけ、プレビューにも表示します。",
    zh: "可选。按模型自身的形状配对裙子、头发等骨骼，并用于预览。",
  },

  passage: { en: "Mirror only frames", ja: "反転する範囲", zh: "镜像范围" },
  blend: { en: "Blend in and out, frames", ja: "前後のつなぎ（フレーム）", zh: "前后过渡（帧）" },
  useBlend: (frames: number) => ({
    en: `Blend over ${frames} frames`,
    ja: `つなぎを ${frames} フレームにする`,
    zh: `将过渡设为 ${frames} 帧`,
  }),
  offset: { en: "Sideways shift after the passage", ja: "範囲のあとの横ずれ", zh: "片段之后的横向偏移" },
  units: (value: string) => ({ en: `${value} units`, ja: value, zh: value }),
  parts: { en: "Mirror only some parts", ja: "反転する部位", zh: "镜像部位" },
  arms: { en: "Arms", ja: "腕・指", zh: "手臂" },
  upper: { en: "Upper body", ja: "上半身", zh: "上半身" },
  lower: { en: "Lower body", ja: "下半身", zh: "下半身" },
  face: { en: "Face", ja: "目・表情", zh: "面部" },
  wholeBody: {
    en: "With none chosen, the whole body is mirrored.",
    ja: "選ばなければ全身を反転します。",
    zh: "不选则镜像全身。",
  },
  partsAre: {
    en: "The upper body is the trunk and head. The lower body includes the centre and the leg IK.",
    ja: "上半身は首と頭を、下半身はセンターと足ＩＫを含みます。",
    zh: "上半身包括颈部和头部，下半身包括中心和足 IK。",
  },
  makePair: { en: "Make a pair", ja: "2 人用のペアを作る", zh: "生成双人动作" },
  pairDoes: {
    en: "Two files, for dancers who mirror each other. _L is on the audience's left.",
    ja: "左右対称に踊る 2 人分のファイルを作ります。_L が客席から見て左（下手）です。",
    zh: "生成两个文件，两人左右对称地跳舞。_L 位于观众的左侧。",
  },
  spacing: { en: "Spacing, units (1 is about 8 cm)", ja: "2 人の間隔（1 は約 8 cm）", zh: "间距（1 约为 8 厘米）" },
  useSpacing: (units: number) => ({
    en: `Stand ${units} units apart`,
    ja: `間隔を ${units} にする`,
    zh: `将间距设为 ${units}`,
  }),
  closest: { en: "Closest approach", ja: "最も近づく距離", zh: "最近距离" },
  leastSpacing: { en: "Least clear spacing", ja: "ぶつからない最小の間隔", zh: "不相撞的最小间距" },
  atFrame: (frame: number) => ({ en: `at frame ${frame}`, ja: `${frame} フレーム目`, zh: `第 ${frame} 帧` }),
  showFrame: (frame: number) => ({
    en: `Show frame ${frame}`,
    ja: `${frame} フレーム目を見る`,
    zh: `查看第 ${frame} 帧`,
  }),
  saveFrame: { en: "Save this frame as a VPD", ja: "このフレームを VPD で保存", zh: "将此帧保存为 VPD" },

  pair: { en: "Pair", ja: "ペア", zh: "双人" },
  left: { en: "Left", ja: "左", zh: "左" },
  right: { en: "Right", ja: "右", zh: "右" },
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
