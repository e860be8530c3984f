import { grouped, listed, quoted, type RefusalWording, type WarningWording } from "./phrase.js";

export const motionRefusals = {
  not_a_motion: () => ({
    en: "This is not a VMD motion or a VPD pose: its header, at byte 0, is something else. In MMD, use File > save motion data. If it is an archive, unpack it first.",
    ja: "VMD モーションでも VPD ポーズでもありません。MMD の「ファイル」→「モーションデータ保存」で作ったファイルを使ってください。圧縮ファイルなら先に展開してください。",
    zh: "这不是 VMD 动作或 VPD 姿势。请使用 MMD 的“文件”→“保存动作数据”生成的文件。如果是压缩包，请先解压。",
  }),
  model_not_motion: () => ({
    en: "This is a PMX or PMD model, not a motion. Give a VMD or VPD file, with this as its model if you like.",
    ja: "これはモーションではなく PMX・PMD モデルです。VMD または VPD ファイルを指定してください。このモデルも一緒に使えます。",
    zh: "这是 PMX 或 PMD 模型，不是动作。请提供 VMD 或 VPD 文件，此模型可以与之一起使用。",
  }),
  project_not_motion: () => ({
    en: "This is a PMM project, not a motion. Open it in MMD, select the keys, and use File > save motion data.",
    ja: "これはモーションではなく PMM プロジェクトです。MMD で開いてキーを選択し、「ファイル」→「モーションデータ保存」で VMD にしてください。",
    zh: "这是 PMM 工程，不是动作。请在 MMD 中打开并选中关键帧，再用“文件”→“保存动作数据”存为 VMD。",
  }),
  camera_keys: ({ count }) => ({
    en: `The file has camera keys (${grouped(count)}), and "mirror the camera" has more than one meaning. To film a mirrored dancer from the same place, use this file as it is. To flip the whole picture, mirror the camera too.`,
    ja: `カメラのキーが ${grouped(count)} 個あります。映像全体を左右反転するなら、カメラも反転してください。反転したダンスを同じ位置から撮るなら、このファイルはそのまま使えます。`,
    zh: `文件含有 ${grouped(count)} 个镜头关键帧，而“镜像镜头”有多种含义。若想从同一位置拍摄镜像后的舞蹈，直接使用此文件即可。若想翻转整个画面，请同时镜像镜头。`,
  }),
  name_collision: ({ names }) => ({
    en: `Mirroring would give different bones or morphs one name, because a VMD keeps only the start of a long name: ${listed(names)}. Give the model too, or shorten these names.`,
    ja: `VMD には長い名前の先頭しか保存されないため、${quoted(names)}は反転すると同じ名前になってしまいます。モデルも一緒に指定するか、名前を短くしてください。`,
    zh: `VMD 只保存长名称的开头，镜像后不同的骨骼或表情会同名：${listed(names)}。请同时提供模型，或缩短这些名称。`,
  }),
  too_many_names: ({ limit }) => ({
    en: `The motion has more than ${grouped(limit)} different bone and morph names, so it is most likely damaged. Save or download it again.`,
    ja: `ボーン名と表情名が ${grouped(limit)} 種類を超えています。ファイルが壊れている可能性が高いため、保存またはダウンロードをやり直してください。`,
    zh: `动作中不同的骨骼名和表情名超过了 ${grouped(limit)} 个，文件很可能已损坏。请重新保存或下载。`,
  }),
  pose_resaved: () => ({
    en: "This pose was re-saved as UTF-8 or UTF-16, which MMD cannot read and which often ruins its names. Use the original file, or save the pose again from MMD. If a text editor still shows the names, saving as Shift JIS mends it.",
    ja: "このポーズは UTF-8 または UTF-16 で保存し直されています。MMD では読めず、名前も文字化けしていることがあります。元のファイルを使うか、MMD で保存し直してください。エディタで名前が読める場合は、Shift JIS で保存すれば直ります。",
    zh: "此姿势被重新保存为 UTF-8 或 UTF-16，MMD 无法读取，名称也常因此损坏。请使用原文件，或在 MMD 中重新保存。若文本编辑器中名称仍正常，以 Shift JIS 保存即可修复。",
  }),
  pose_syntax: ({ line }) => ({
    en: `The pose is damaged or cut short at line ${line}. Mend that line, or save the pose again from MMD.`,
    ja: `ポーズの ${line} 行目が壊れているか、途中で切れています。その行を直すか、MMD で保存し直してください。`,
    zh: `姿势的第 ${line} 行已损坏或中断。请修正该行，或在 MMD 中重新保存。`,
  }),
  pose_count: ({ count, limit }) => ({
    en: `The pose is cut short: it declares ${grouped(limit)} bones but holds ${grouped(count)}. Save it again from MMD, or correct the count near its top.`,
    ja: `ポーズが途中で切れています。ボーン数は ${grouped(limit)} とありますが、${grouped(count)} 個しかありません。MMD で保存し直すか、先頭のボーン数を直してください。`,
    zh: `姿势不完整：声明了 ${grouped(limit)} 根骨骼，实际只有 ${grouped(count)} 根。请在 MMD 中重新保存，或修正开头的数量。`,
  }),
  bad_range: ({ count }) => ({
    en: `The range is empty, reversed or past the end. The motion runs from frame 0 to frame ${count}: give whole frames within that, the earlier one first.`,
    ja: `範囲が空か、前後が逆か、モーションの終わりを超えています。このモーションは 0〜${count} フレームです。その中の整数で、開始を終了より前にしてください。`,
    zh: `范围为空、前后颠倒或超出了动作的结尾。此动作为第 0 至 ${count} 帧，请在其中指定整数帧，且起始帧在前。`,
  }),
  bad_frame: ({ count }) => ({
    en: `The motion has no such frame. Give a whole frame from 0 to ${count}.`,
    ja: `モーションにないフレームです。0〜${count} の整数を指定してください。`,
    zh: `动作中没有这一帧。请指定 0 至 ${count} 的整数。`,
  }),
  bad_blend: ({ limit }) => ({
    en: `The blend must be a whole number of frames from 0 to ${grouped(limit)}.`,
    ja: `つなぎの長さは 0〜${grouped(limit)} フレームの整数にしてください。`,
    zh: `过渡长度必须是 0 至 ${grouped(limit)} 的整数帧。`,
  }),
  bad_spacing: ({ limit }) => ({
    en: `The pair's spacing must be above 0 and at most ${grouped(limit)} units. One unit is about 8 cm.`,
    ja: `2 人の間隔は 0 より大きく ${grouped(limit)} 以下にしてください。1 は約 8 cm です。`,
    zh: `两人的间距必须大于 0 且不超过 ${grouped(limit)}。1 个单位约为 8 厘米。`,
  }),
  pose_has_no_frames: () => ({
    en: "A pose has no frames to choose from. Leave the frames out, or give a VMD motion.",
    ja: "ポーズにはフレームがありません。フレームの指定を外すか、VMD モーションを指定してください。",
    zh: "姿势没有帧可选。请不要指定帧，或改用 VMD 动作。",
  }),
  pair_without_dancer: () => ({
    en: "A pair is made from a dancer's motion, and this is a pose or has no bone keys. Give the dance's VMD.",
    ja: "ペアはダンスのモーションから作ります。このファイルはポーズか、ボーンのキーがないモーションです。ダンスの VMD を指定してください。",
    zh: "双人动作需要由舞蹈动作生成，而此文件是姿势或没有骨骼关键帧。请提供舞蹈的 VMD。",
  }),
  too_long_to_edit: ({ limit }) => ({
    en: `The motion has keys past frame ${grouped(limit)}, the limit for a passage or a pair. Delete the stray keys in MMD, or mirror the whole file.`,
    ja: `${grouped(limit)} フレームより後にキーがあり、範囲指定やペアの上限を超えています。MMD で余分なキーを削除するか、全体を左右反転してください。`,
    zh: `动作在第 ${grouped(limit)} 帧之后仍有关键帧，超过了片段和双人功能的上限。请在 MMD 中删除多余的关键帧，或镜像整个文件。`,
  }),
} satisfies RefusalWording;

export const motionWarnings = {
  stray_record: () => ({
    en: "The file ends with a stray camera record, which some exporters write. It is kept as it is.",
    ja: "末尾に、一部のツールが書き出す余分なカメラレコードがあります。そのまま残しました。",
    zh: "文件末尾有一条多余的镜头记录（某些导出工具会写入），已原样保留。",
  }),
  unknown_tail: ({ count }) => ({
    en: `Unknown data follows the last section (${grouped(count)} bytes). It is kept as it is.`,
    ja: `末尾に不明なデータが ${grouped(count)} バイトあります。そのまま残しました。`,
    zh: `文件末尾有 ${grouped(count)} 字节未知数据，已原样保留。`,
  }),
  too_many_bone_keys: ({ count }) => ({
    en: `${grouped(count)} bone keys are more than the 600,000 that MMD holds for a model.`,
    ja: `ボーンキーが ${grouped(count)} 個あり、MMD の上限（1 モデル 600,000 個）を超えています。`,
    zh: `骨骼关键帧有 ${grouped(count)} 个，超过了 MMD 每个模型 600,000 个的上限。`,
  }),
  too_many_bone_keys_for_32_bit: ({ count }) => ({
    en: `${grouped(count)} bone keys are more than the 300,000 that 32-bit MMD holds. Use the 64-bit build.`,
    ja: `ボーンキーが ${grouped(count)} 個あり、32bit 版 MMD の上限（300,000 個）を超えています。64bit 版を使ってください。`,
    zh: `骨骼关键帧有 ${grouped(count)} 个，超过了 32 位 MMD 的 300,000 个上限。请使用 64 位版本。`,
  }),
  too_many_morph_keys: ({ count }) => ({
    en: `${grouped(count)} morph keys are more than the 20,000 that MMD holds for a model.`,
    ja: `表情キーが ${grouped(count)} 個あり、MMD の上限（1 モデル 20,000 個）を超えています。`,
    zh: `表情关键帧有 ${grouped(count)} 个，超过了 MMD 每个模型 20,000 个的上限。`,
  }),
  too_many_ik_keys: ({ count }) => ({
    en: `${grouped(count)} IK keys are more than the 1,000 that MMD holds for a model.`,
    ja: `表示・IK のキーが ${grouped(count)} 個あり、MMD の上限（1 モデル 1,000 個）を超えています。`,
    zh: `IK 关键帧有 ${grouped(count)} 个，超过了 MMD 每个模型 1,000 个的上限。`,
  }),
  doubtful_names: ({ names }) => ({
    en: `These names may have a side, but the file has no twin to prove it, so that part is left alone: ${listed(names)}. Giving the model settles it.`,
    ja: `${quoted(names)}は左右のある名前かもしれませんが、対になる名前がファイルにないため、その部分は変えていません。モデルも指定すると判別できます。`,
    zh: `这些名称可能分左右，但文件中没有对应的名称，因此该部分未改动：${listed(names)}。同时提供模型即可判断。`,
  }),
  names_cut: ({ names }) => ({
    en: `These names reach the length at which MMD cuts a name, so check that their mirrors still move: ${listed(names)}.`,
    ja: `${quoted(names)}は、MMD が名前を切り詰める長さに達しています。反転後も動くか確認してください。`,
    zh: `这些名称达到了 MMD 截断名称的长度，请确认镜像后仍能驱动：${listed(names)}。`,
  }),
  names_collide: ({ names }) => ({
    en: `Mirroring would give some of these one name, so it needs the model: ${listed(names)}.`,
    ja: `${quoted(names)}は反転すると同じ名前になるため、モデルの指定が必要です。`,
    zh: `镜像后其中一些会同名，因此需要提供模型：${listed(names)}。`,
  }),
  sided_morphs_kept: ({ names }) => ({
    en: `These morphs have a side but are not swapped, since a model may lack the other one: ${listed(names)}.`,
    ja: `${quoted(names)}は左右のある表情ですが、モデルに反対側がないこともあるため、入れ替えていません。`,
    zh: `这些表情分左右，但模型可能没有另一侧，因此未交换：${listed(names)}。`,
  }),
  bones_without_twin: ({ names }) => ({
    en: `These bones have no twin in the model, so they keep their names and only their movement is reflected: ${listed(names)}.`,
    ja: `${quoted(names)}はモデルに対になるボーンがないため、名前はそのままで動きだけを反転しました。`,
    zh: `这些骨骼在模型中没有对应骨骼，因此保留名称，只镜像其动作：${listed(names)}。`,
  }),
  morphs_without_twin: ({ names }) => ({
    en: `These morphs have no twin in the model, so they stay on their side: ${listed(names)}.`,
    ja: `${quoted(names)}はモデルに対になる表情がないため、そのままにしました。`,
    zh: `这些表情在模型中没有对应表情，因此保持不变：${listed(names)}。`,
  }),
  names_not_in_model: ({ names }) => ({
    en: `The model lacks these names, so they go by the name rules: ${listed(names)}.`,
    ja: `${quoted(names)}はモデルにないため、名前だけで左右を判断しました。`,
    zh: `模型中没有这些名称，已按名称规则处理：${listed(names)}。`,
  }),
  asymmetric_model: ({ names }) => ({
    en: `The model's limbs are not symmetric, so it cannot hold the exact mirror of a pose: ${listed(names)}.`,
    ja: `モデルの${quoted(names)}が左右対称でないため、ポーズは完全な鏡像にはなりません。`,
    zh: `模型的四肢不对称，无法呈现完全镜像的姿势：${listed(names)}。`,
  }),
  foreign_names: ({ names }) => ({
    en: `These names seem to hold 左 or 右 in a Chinese, Korean or UTF-8 encoding, but the file has no twin to prove it, so they stay on their side: ${listed(names)}. Check them in MMD.`,
    ja: `${quoted(names)}は中国語・韓国語・UTF-8 の文字コードで書かれた名前のようです。対になる名前がファイルにないため、左右は入れ替えていません。MMD で確認してください。`,
    zh: `这些名称似乎含有以中文、韩文或 UTF-8 编码的“左”“右”，但文件中没有对应的名称，因此未改名：${listed(names)}。请在 MMD 中确认。`,
  }),
  nameless_keys: ({ count }) => ({
    en: `Some keys (${grouped(count)}) have no name that MMD can read, so it ignores them and they cannot change sides. Blender writes such keys for names that Shift JIS lacks: rename those bones or morphs, and export again.`,
    ja: `MMD で読める名前のないキーが ${grouped(count)} 個あります。MMD では無視され、左右も入れ替えられません。Shift JIS にない文字を含む名前を Blender から書き出すとこうなります。ボーンや表情の名前を変えて、書き出し直してください。`,
    zh: `有 ${grouped(count)} 个关键帧没有 MMD 可读的名称，MMD 会忽略它们，也无法交换左右。Blender 导出含有 Shift JIS 以外字符的名称时会出现这种情况，请重命名这些骨骼或表情后重新导出。`,
  }),
  twins_not_in_file: ({ names }) => ({
    en: `These bones move but found no twin in the file, so their keys go to names that the model may lack: ${listed(names)}. Giving the model settles it.`,
    ja: `${quoted(names)}には動きがありますが、対になるボーンがファイルにありません。反転後の名前がモデルにない可能性があります。モデルも指定すると判別できます。`,
    zh: `这些骨骼有动作，但文件中没有对应的骨骼，镜像后的名称在模型中可能不存在：${listed(names)}。同时提供模型即可判断。`,
  }),
  reflected_in_place: ({ names }) => ({
    en: `These bones move but their names show no twin, so each is reflected in place, which is right only on the body's midline: ${listed(names)}. Giving the model settles it.`,
    ja: `${quoted(names)}には動きがありますが、名前からは対になるボーンがわからないため、その場で反転しました。体の中心にないボーンは正しく動きません。モデルも指定すると判別できます。`,
    zh: `这些骨骼有动作，但从名称看不出对应的骨骼，因此就地镜像；只有位于身体中线的骨骼才正确：${listed(names)}。同时提供模型即可判断。`,
  }),
  unlike_twins: ({ names }) => ({
    en: `These bones are rigged unlike their twins (in parent, inheritance or axis), so they may not move as a mirror image: ${listed(names)}. Check them in MMD.`,
    ja: `${quoted(names)}は対になるボーンと親・付与・軸の設定が違うため、左右対称に動かないことがあります。MMD で確認してください。`,
    zh: `这些骨骼与对应骨骼的父级、付与或轴设置不同，动作可能不是准确的镜像：${listed(names)}。请在 MMD 中确认。`,
  }),
  bones_in_no_part: ({ names }) => ({
    en: `These bones move but belong to no known part, so they are left as they were: ${listed(names)}. With the dance's model, bones go by their parents.`,
    ja: `${quoted(names)}はどの部位のボーンかわからないため、そのままにしました。このダンスのモデルを指定すると、親ボーンから判別します。`,
    zh: `这些骨骼有动作，但无法判断属于哪个部位，因此保持不变：${listed(names)}。提供此舞蹈的模型后，会按父骨骼判断。`,
  }),
  nothing_to_mirror: () => ({
    en: "Nothing in the chosen frames and parts differs from its mirror, so the result is the same as the original.",
    ja: "選んだ範囲と部位には左右反転で変わる動きがないため、結果は元と同じです。",
    zh: "所选的帧和部位中没有会因镜像而改变的动作，因此结果与原文件相同。",
  }),
  waist_twisted: ({ count }) => ({
    en: `The dance turns by both the upper and the lower body, so mirroring only one twists the waist, worst at frame ${count}. Mirror both, or choose frames where the dancer faces front.`,
    ja: `上半身と下半身の両方で体の向きを変えるダンスのため、片方だけ反転すると腰がねじれます（${count} フレームで最大）。両方を反転するか、正面を向いている範囲を選んでください。`,
    zh: `这支舞同时用上半身和下半身转身，只镜像其中之一会使腰部扭曲（第 ${count} 帧最严重）。请同时镜像两者，或选择舞者面向正前方的范围。`,
  }),
  sudden_blend: ({ count }) => ({
    en: `The way into or out of the passage is faster than anything in the dance. Blend over about ${grouped(count)} frames, or start and end where the pose is nearly symmetric.`,
    ja: `範囲の前後のつなぎが、ダンスのどの動きよりも速くなっています。つなぎを ${grouped(count)} フレームほどにするか、ポーズが左右対称に近いフレームで区切ってください。`,
    zh: `片段前后的过渡比舞蹈中的任何动作都快。请将过渡设为约 ${grouped(count)} 帧，或在姿势接近左右对称的帧处起止。`,
  }),
  dancers_collide: ({ count }) => ({
    en: `The dancers would collide, worst at frame ${count}. Stand them further apart.`,
    ja: `2 人がぶつかります（最も近づくのは ${count} フレーム）。間隔を広げてください。`,
    zh: `两人会相撞（第 ${count} 帧最严重）。请加大间距。`,
  }),
} satisfies WarningWording;
