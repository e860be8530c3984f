import { grouped, listed, type RefusalWording, type WarningWording } from "./phrase.js";

export const keypointRefusals = {
  not_keypoints: () => ({
    en: "No pose keypoints were found. Give smoothed.txt, JSON from OpenPose, DWPose, AlphaPose or MMPose, or MediaPipe landmarks as JSON or CSV. If the file is one of these, it is damaged: export it again.",
    ja: "姿勢のキーポイントが見つかりません。smoothed.txt、OpenPose・DWPose・AlphaPose・MMPose の JSON、または MediaPipe の JSON・CSV を指定してください。そのいずれかであればファイルが壊れています。書き出し直してください。",
    zh: "未找到姿态关键点。请提供 smoothed.txt，OpenPose、DWPose、AlphaPose、MMPose 的 JSON，或 MediaPipe 的 JSON、CSV。如果文件本就是其中之一，则它已损坏，请重新导出。",
  }),
  video_file: () => ({
    en: "This is a video, not keypoints. Drop it on the Sugatami page, which finds the dancer in it and can save the keypoints.",
    ja: "これはキーポイントではなく動画です。Sugatami のページにドロップすると、踊り手を検出してキーポイントを保存できます。",
    zh: "这是视频，不是关键点。请把它拖到 Sugatami 页面上，页面会检测舞者并可保存关键点。",
  }),
  python_file: () => ({
    en: "This is a Python pickle or NumPy file (.pkl, .npz, .npy), which only Python can open safely. Export the keypoints as JSON or CSV, or drop the video itself on the page.",
    ja: "これは Python の pickle・NumPy ファイル（.pkl、.npz、.npy）で、ここでは開けません。キーポイントを JSON か CSV で書き出すか、元の動画をページにドロップしてください。",
    zh: "这是 Python 的 pickle 或 NumPy 文件（.pkl、.npz、.npy），无法在此打开。请把关键点导出为 JSON 或 CSV，或把原视频拖到页面上。",
  }),
  utf16_text: () => ({
    en: 'The text is saved as UTF-16 ("Unicode"). Open it in Notepad, choose Save As, and set the encoding to UTF-8.',
    ja: "文字コードが UTF-16（Unicode）になっています。メモ帳で開き、「名前を付けて保存」で文字コードを UTF-8 にしてください。",
    zh: "文本的编码是 UTF-16（Unicode）。请用记事本打开，选择“另存为”，并把编码设为 UTF-8。",
  }),
  keypoints_cut: ({ line }) => ({
    en: `The file is cut short at line ${line}. Copy or export it again. If it is one frame of many, you can just leave it out.`,
    ja: `ファイルが ${line} 行目で途切れています。コピーまたは書き出しをやり直してください。連番ファイルの 1 つなら、そのファイルを除くだけでも使えます。`,
    zh: `文件在第 ${line} 行中断了。请重新复制或导出。如果它只是许多帧中的一帧，去掉它即可。`,
  }),
  keypoints_malformed: ({ line }) => ({
    en: `The file is damaged at line ${line}: a value is missing, extra or not a number. Mend that line, or export the file again.`,
    ja: `${line} 行目が壊れています（値の不足・過剰、または数値でない値）。その行を直すか、書き出し直してください。`,
    zh: `文件第 ${line} 行已损坏：有值缺失、多余或不是数字。请修正该行，或重新导出。`,
  }),
  nested_too_deeply: ({ limit }) => ({
    en: `The JSON is nested more than ${limit} levels deep, which no keypoint file is. Give the file that the pose estimator wrote.`,
    ja: `JSON の入れ子が ${limit} 段を超えており、キーポイントのファイルではありません。姿勢推定が出力したファイルを指定してください。`,
    zh: `JSON 的嵌套超过 ${limit} 层，不是关键点文件。请提供姿态估计输出的文件。`,
  }),
  newer_keypoints: ({ count, limit }) => ({
    en: `These keypoints were saved by a newer Sugatami (file version ${count}; this one reads up to ${limit}). Update Sugatami, or reload the page.`,
    ja: `新しい Sugatami で保存されたキーポイントです（ファイルのバージョンは ${count}、対応は ${limit} まで）。Sugatami を更新するか、ページを再読み込みしてください。`,
    zh: `这些关键点由更新的 Sugatami 保存（文件版本为 ${count}，当前最高支持 ${limit}）。请更新 Sugatami 或刷新页面。`,
  }),
  pos_without_smoothed: () => ({
    en: "pos.txt holds the pose but not where the dancer is. Give it together with the smoothed.txt from the same folder.",
    ja: "pos.txt には姿勢だけが入っていて、踊り手の位置がわかりません。同じフォルダの smoothed.txt も追加してください。",
    zh: "pos.txt 只有姿势，没有舞者的位置。请连同同一文件夹中的 smoothed.txt 一起提供。",
  }),
  length_mismatch: ({ count, limit }) => ({
    en: `pos.txt has ${grouped(count)} frames but smoothed.txt has ${grouped(limit)}, so one is cut short or they are from different runs. Give a matching pair, or smoothed.txt alone.`,
    ja: `pos.txt は ${grouped(count)} フレーム、smoothed.txt は ${grouped(limit)} フレームで、長さが合いません。同時に出力された組を使うか、smoothed.txt だけを指定してください。`,
    zh: `pos.txt 有 ${grouped(count)} 帧，而 smoothed.txt 有 ${grouped(limit)} 帧，长度不一致。请提供同一次输出的一对文件，或只提供 smoothed.txt。`,
  }),
  mixed_clips: ({ names }) => ({
    en: `These files are from different clips, cameras or tools: ${listed(names)}. Give the files of one at a time.`,
    ja: `別々の動画・カメラ・ツールのファイルが混ざっています: ${listed(names)}。1 つ分ずつ指定してください。`,
    zh: `混入了不同视频、机位或工具的文件：${listed(names)}。请每次只提供其中一组。`,
  }),
  too_many_frames: ({ limit }) => ({
    en: `The clip spans more than the limit of ${grouped(limit)} frames. Split it into parts. If it is not that long, look for a frame number far from the others.`,
    ja: `上限の ${grouped(limit)} フレームを超えています。いくつかに分けてください。それほど長くないはずなら、かけ離れたフレーム番号がないか確認してください。`,
    zh: `片段超过了 ${grouped(limit)} 帧的上限。请分段处理。如果它并没有那么长，请检查是否有相差很大的帧号。`,
  }),
  too_many_people: ({ count, limit }) => ({
    en: `There are too many people: the limit is ${limit} in a frame and ${grouped(count)} over all frames. Crop or trim the video to the dancer, and estimate the pose again.`,
    ja: `人数が多すぎます（上限は 1 フレーム ${limit} 人、全フレームで延べ ${grouped(count)} 人）。動画を踊り手の周りだけに切り抜くか短くして、姿勢推定をやり直してください。`,
    zh: `人数过多（上限为每帧 ${limit} 人，所有帧合计 ${grouped(count)} 人次）。请把视频裁剪到舞者周围或剪短，再重新估计姿态。`,
  }),
  no_person: () => ({
    en: "No person is seen in two frames or more. Check that the pose estimator found the dancer.",
    ja: "2 フレーム以上映っている人物がいません。姿勢推定で踊り手が検出されているか確認してください。",
    zh: "没有在两帧以上出现的人物。请确认姿态估计检测到了舞者。",
  }),
  one_frame: () => ({
    en: "The dancer is in only one frame, and movement takes at least two. Give the keypoints of a whole video: with a file a frame, the whole folder.",
    ja: "踊り手が 1 フレームにしか映っておらず、動きを求められません。動画全体のキーポイントを指定してください。連番ファイルならフォルダごと指定します。",
    zh: "舞者只出现在一帧中，无法求出运动。请提供整段视频的关键点；若每帧一个文件，请提供整个文件夹。",
  }),
  unknown_layout: ({ count }) => ({
    en: `Each person has ${grouped(count)} points, which is no known body layout; they may be of a hand or a face. Estimate the whole body, with a model such as COCO, BODY_25, Halpe or MediaPipe Pose.`,
    ja: `1 人あたりの点が ${grouped(count)} 個で、対応している全身の形式ではありません（手や顔だけかもしれません）。COCO、BODY_25、Halpe、MediaPipe Pose などで全身を推定してください。`,
    zh: `每人有 ${grouped(count)} 个点，不是已知的全身格式（可能只是手或脸）。请用 COCO、BODY_25、Halpe 或 MediaPipe Pose 等模型估计全身。`,
  }),
  not_a_body: () => ({
    en: "The points do not form a body. Check that they are in the order that the estimator wrote them.",
    ja: "点の並びが人体になっていません。姿勢推定が出力した順序のままか確認してください。",
    zh: "这些点无法构成人体。请确认点的顺序与姿态估计的输出一致。",
  }),
  not_upright: () => ({
    en: "The dancer moves about sideways or upside down in every frame, so the axes are not an image's: y may come before x (MoveNet) or point up (Apple Vision), or the video was turned. Write x to the right and then y downward from the top left corner, for an upright video.",
    ja: "踊り手が全フレームで横倒しか逆さまのまま動いています。x と y の順が逆（MoveNet）か、y 軸が上向き（Apple Vision）か、動画が回転している可能性があります。正しい向きの動画で、左上を原点に x（右向き）、y（下向き）の順で書き出してください。",
    zh: "舞者在每一帧中都横着或倒着移动，坐标轴可能不对：y 写在 x 之前（MoveNet）、y 轴朝上（Apple Vision），或视频被旋转了。请使用方向正确的视频，以左上角为原点，按 x（向右）、y（向下）的顺序导出。",
  }),
  world_landmarks_only: () => ({
    en: "These points are measured from the hips (world landmarks), so they do not show where the dancer goes. Export the positions in the image too (in MediaPipe, pose_landmarks).",
    ja: "腰を原点とした座標（ワールド座標）だけなので、踊り手の移動がわかりません。画像上の位置（MediaPipe では pose_landmarks）も書き出してください。",
    zh: "这些点以髋部为原点（世界坐标），看不出舞者的移动。请同时导出图像中的位置（MediaPipe 中为 pose_landmarks）。",
  }),
  image_size_needed: () => ({
    en: "The points are fractions of the image, and the file does not say its size. Give the video's width and height, such as 1920x1080.",
    ja: "座標が画像に対する割合で、画像サイズがファイルにありません。動画の幅と高さ（例: 1920x1080）を指定してください。",
    zh: "坐标是相对于图像的比例，而文件中没有图像尺寸。请提供视频的宽和高，例如 1920x1080。",
  }),
  bad_image_size: () => ({
    en: "No video has that size. Give its width and height in pixels, such as 1920x1080.",
    ja: "画像サイズが正しくありません。動画の幅と高さをピクセルで（例: 1920x1080）指定してください。",
    zh: "图像尺寸无效。请以像素为单位提供视频的宽和高，例如 1920x1080。",
  }),
  image_size_too_small: ({ count, limit }) => ({
    en: `The points reach x = ${count} and y = ${limit}, outside a video of the given size. Give the size of the video that the pose estimator saw, width first, or leave it out.`,
    ja: `キーポイントが x = ${count}、y = ${limit} まであり、指定した動画のサイズに収まりません。姿勢推定に使った動画のサイズを幅、高さの順に指定するか、指定を外してください。`,
    zh: `关键点达到 x = ${count}、y = ${limit}，超出了所给的视频尺寸。请按先宽后高提供姿态估计所用视频的尺寸，或不指定尺寸。`,
  }),
  bad_frame_rate: ({ count, limit }) => ({
    en: `The frame rate must be from ${count} to ${grouped(limit)}. Give the video's own, such as 30 or 60.`,
    ja: `フレームレートは ${count}〜${grouped(limit)} の範囲です。元の動画の値（例: 30、60）を指定してください。`,
    zh: `帧率必须在 ${count} 到 ${grouped(limit)} 之间。请提供原视频的帧率，例如 30 或 60。`,
  }),
  clip_too_long: ({ limit }) => ({
    en: `The clip lasts more than the limit of ${limit} minutes. Split it into parts. If it is not that long, check the frame rate and the timestamps.`,
    ja: `長さが上限の ${limit} 分を超えています。いくつかに分けてください。それほど長くないはずなら、フレームレートと時刻を確認してください。`,
    zh: `片段超过了 ${limit} 分钟的上限。请分段处理。如果它并没有那么长，请检查帧率和时间戳。`,
  }),
  no_such_person: ({ count }) => ({
    en: `There is no such person: ${count} found, numbered from 0. Choose a number up to ${count - 1}.`,
    ja: `その番号の人物はいません。見つかったのは ${count} 人で、番号は 0 から始まります。${count - 1} までの番号を指定してください。`,
    zh: `没有这个编号的人物。共找到 ${count} 人，编号从 0 开始。请选择不大于 ${count - 1} 的编号。`,
  }),
} satisfies RefusalWording;

export const keypointWarnings = {
  files_skipped: ({ count, names }) => ({
    en: `Files without keypoints were skipped (${grouped(count)}), such as ${listed(names)}.`,
    ja: `キーポイントのないファイル ${grouped(count)} 個を読み飛ばしました（${listed(names)} など）。`,
    zh: `已跳过 ${grouped(count)} 个不含关键点的文件，例如 ${listed(names)}。`,
  }),
  several_people: ({ count }) => ({
    en: `${count} people were found. Unless you choose another, the most prominent is followed.`,
    ja: `${count} 人が見つかりました。指定がなければ、最も目立つ人をトレースします。`,
    zh: `找到了 ${count} 个人。若未另行选择，将跟踪最显眼的一位。`,
  }),
  misindexed_joints: () => ({
    en: "The joints are in BODY_25 order, in a file meant for COCO. They were put right. A pos.txt made from them is nonsense and is not used; for a true one, run OpenPose with --model_pose COCO.",
    ja: "COCO 用のファイルに BODY_25 の順で関節が入っていたため、並べ直しました。そこから作られた pos.txt は正しくないので使いません。正しい pos.txt を得るには、OpenPose を --model_pose COCO で実行してください。",
    zh: "本应为 COCO 顺序的文件中，关节却是 BODY_25 顺序，已自动纠正。由此生成的 pos.txt 不正确，因此不会使用；如需正确的 pos.txt，请用 --model_pose COCO 运行 OpenPose。",
  }),
  axes_exchanged: () => ({
    en: "The file lists y before x, as MoveNet does. The two were exchanged, so that the dancer stands upright.",
    ja: "座標が y、x の順（MoveNet の形式）だったため、入れ替えて読み込みました。",
    zh: "文件中的坐标是先 y 后 x（MoveNet 的格式），已交换两者，使舞者直立。",
  }),
  y_axis_reversed: () => ({
    en: "The file's y axis points up, as Apple Vision's does. It was reversed, so that the dancer stands upright.",
    ja: "y 軸が上向き（Apple Vision の形式）だったため、上下を直して読み込みました。",
    zh: "文件的 y 轴朝上（Apple Vision 的格式），已将其反转，使舞者直立。",
  }),
  never_upright: () => ({
    en: "The dancer lies or is upside down throughout. If the video shows otherwise, check the axes: x must come first, and y must point down.",
    ja: "踊り手が最初から最後まで横たわっているか、逆さまです。動画と違う場合は、座標が x、y の順で、y 軸が下向きになっているか確認してください。",
    zh: "舞者自始至终都躺着或倒立。如果与视频不符，请检查坐标轴：x 应在前，y 轴应朝下。",
  }),
  timestamps_ignored: () => ({
    en: "The file's times do not advance as a video's do, so frames are taken as evenly spaced. Check the frame rate.",
    ja: "ファイルの時刻が動画のように進んでいないため、フレームを等間隔として扱いました。フレームレートを確認してください。",
    zh: "文件中的时间不像视频那样递增，因此按等间隔处理各帧。请确认帧率。",
  }),
  frames_out_of_time: ({ count }) => ({
    en: `Frames whose time is missing, repeated or out of order were left out (${grouped(count)}).`,
    ja: `時刻がない、重複している、または順序が合わないフレーム ${grouped(count)} 個を除きました。`,
    zh: `已去掉 ${grouped(count)} 个时间缺失、重复或顺序不对的帧。`,
  }),
} satisfies WarningWording;
