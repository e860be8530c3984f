import type { Figure, UnreliableSpan } from "#core/capture";
import { grouped, type Language, listed, type RefusalWording, type WarningWording } from "./phrase.js";

export const centerRefusals = {
  bad_fov: ({ count, limit }) => ({
    en: `The field of view must be from ${count} to ${limit} degrees. Leave it out to have it estimated.`,
    ja: `視野角は ${count}〜${limit} 度で指定してください。指定しなければ自動で推定します。`,
    zh: `视角必须在 ${count} 到 ${limit} 度之间。不填则自动估计。`,
  }),
  bad_leg_length: ({ limit }) => ({
    en: `The leg length must be above 0 and at most ${grouped(limit)} units. A standard model's is 9.4.`,
    ja: `脚の長さは 0 より大きく ${grouped(limit)} 以下で指定してください。標準的なモデルは 9.4 です。`,
    zh: `腿长必须大于 0 且不超过 ${grouped(limit)}。标准模型为 9.4。`,
  }),
  bad_tolerance: ({ limit }) => ({
    en: `The tolerance must be from 0 to ${limit} units. The default is 0.03.`,
    ja: `間引きの許容誤差は 0〜${limit} で指定してください。既定値は 0.03 です。`,
    zh: `精简容差必须在 0 到 ${limit} 之间。默认值为 0.03。`,
  }),
  bad_start: ({ limit }) => ({
    en: `The start frame must be a whole number from 0 to ${grouped(limit)}. Correct the setting, or start_frame.txt.`,
    ja: `開始フレームは 0〜${grouped(limit)} の整数にしてください。設定か start_frame.txt を直してください。`,
    zh: `起始帧必须是 0 到 ${grouped(limit)} 的整数。请修改设置或 start_frame.txt。`,
  }),
  bad_speed: ({ count, limit }) => ({
    en: `The video's speed must be from ${count / 100} to ${limit}. A video at half speed has 0.5.`,
    ja: `動画の速度は ${count / 100}〜${limit} 倍で指定してください。半分の速さの動画なら 0.5 です。`,
    zh: `视频速度必须在 ${count / 100} 到 ${limit} 倍之间。半速视频请填 0.5。`,
  }),
  bad_contact: () => ({
    en: "A contact span needs whole frame numbers from 0, with the first no later than the last.",
    ja: "接地の区間は 0 以上の整数で、開始が終了より後にならないように指定してください。",
    zh: "着地区间必须使用从 0 起的整数帧，且起点不能晚于终点。",
  }),
  bad_scale: ({ limit }) => ({
    en: `The triangle method's scales must be from 0 to ${grouped(limit)}. Leave them out for the defaults.`,
    ja: `三角形法の倍率は 0〜${grouped(limit)} で指定してください。指定しなければ既定値を使います。`,
    zh: `三角形法的比例必须在 0 到 ${grouped(limit)} 之间。不填则使用默认值。`,
  }),
  bad_upright: ({ count }) => ({
    en: `The upright frame must be one of the clip's, from 0 to ${grouped(count - 1)}. Leave it out to have it found.`,
    ja: `直立フレームは 0〜${grouped(count - 1)} の整数で指定してください。指定しなければ自動で探します。`,
    zh: `直立帧必须是 0 到 ${grouped(count - 1)} 的整数。不填则自动查找。`,
  }),
  into_camera: () => ({
    en: "This is a camera or light motion, and MMD loads no bones from one. Put the track into a model's motion.",
    ja: "これはカメラ・照明のモーションなので、センターを入れられません。モデルのモーションを指定してください。",
    zh: "这是镜头或照明动作，无法写入中心轨迹。请改用模型的动作。",
  }),
  into_pose: () => ({
    en: "This is a VPD pose, which cannot hold a track. Put the track into a VMD motion.",
    ja: "これは VPD ポーズなので、センターを入れられません。VMD モーションを指定してください。",
    zh: "这是 VPD 姿势，无法写入中心轨迹。请改用 VMD 动作。",
  }),
} satisfies RefusalWording;

const quoted = (names: readonly string[]): string => names.map((name) => `「${name}」`).join("、");

const parts: Partial<Record<string, string>> = { 頭: "head", 左腕: "left arm", 右腕: "right arm" };

export const centerWarnings = {
  image_size_assumed: () => ({
    en: "The files do not give the video's size, so it was assumed. The true size makes the depth more exact.",
    ja: "動画のサイズがファイルにないため、仮の値を使いました。実際のサイズを指定すると奥行きがより正確になります。",
    zh: "文件中没有视频尺寸，因此使用了假定值。填写实际尺寸可使纵深更准确。",
  }),
  legs_out_of_view: () => ({
    en: "The legs are out of view, so the track comes from the body's size alone. It is rougher, and has no steps.",
    ja: "脚が写っていないため、体の大きさだけから求めました。精度は下がり、足の運びは再現されません。",
    zh: "画面中看不到腿，因此只根据身体大小求出轨迹。精度较低，也没有脚步。",
  }),
  pose_set_aside: () => ({
    en: "The 3D pose does not match the points in the image, so it was not used. Check that both come from the same video.",
    ja: "3D ポーズが画像上の点と一致しないため、使いませんでした。同じ動画から作ったものか確認してください。",
    zh: "3D 姿势与图像中的关键点不符，因此未被使用。请确认两者来自同一段视频。",
  }),
  unreliable_spans: ({ count }) => ({
    en: `Parts of the track are unreliable (${grouped(count)}). Check those frames.`,
    ja: `信頼できない区間が ${grouped(count)} か所あります。そのフレームを確認してください。`,
    zh: `轨迹中有 ${grouped(count)} 段不可靠。请检查这些帧。`,
  }),
  model_without_legs: () => ({
    en: "The model lacks the standard leg bones (足, ひざ, 足首), so a leg length of 9.4 was assumed.",
    ja: "モデルに標準の脚ボーン（足・ひざ・足首）がないため、脚の長さを 9.4 としました。",
    zh: "模型缺少标准腿部骨骼（足、ひざ、足首），因此假定腿长为 9.4。",
  }),
  model_without_leg_ik: () => ({
    en: "The model has no leg IK, so no IK keys were written. Its legs move by rotations, which suit this model alone.",
    ja: "モデルに足ＩＫがないため、ＩＫのキーは書き込んでいません。脚は回転で動くので、ほかのモデルでは足が滑ります。",
    zh: "模型没有足 IK，因此未写入 IK 关键帧。腿部靠旋转运动，换用其他模型时脚会滑动。",
  }),
  model_without_center: () => ({
    en: "The model has no センター bone, so it will dance on the spot. Add that bone, or choose another model.",
    ja: "モデルに「センター」ボーンがないため、体が移動しません。ボーンを追加するか、別のモデルを選んでください。",
    zh: "模型没有「センター」骨骼，因此身体不会移动。请添加该骨骼，或改用其他模型。",
  }),
  parts_out_of_view: ({ names }) => ({
    en: `Some parts are out of view, and were left at rest: ${names.map((name) => parts[name] ?? name).join(", ")}. Use a video that shows the whole body.`,
    ja: `${quoted(names)}は写っていないため、自然な姿勢のままにしました。全身が写った動画を使ってください。`,
    zh: `${quoted(names)}不在画面中，因此保持自然姿势。请使用能看到全身的视频。`,
  }),
  ik_switched_on: ({ names }) => ({
    en: `The motion had IK off (${listed(names)}). It is now on for the traced frames, so that the feet take the steps.`,
    ja: `モーションでオフになっていた${quoted(names)}を、トレースした区間だけオンにしました。`,
    zh: `动作中原本关闭的${quoted(names)}已在描摹区间内开启。`,
  }),
  triangle_without_3d: () => ({
    en: "There is no usable 3D pose, so the triangle method takes every turn and bow for a step back. Add pos.txt, or use the solver.",
    ja: "使える 3D ポーズがないため、三角形法では回転やお辞儀が後退として扱われます。pos.txt を加えるか、ソルバーを使ってください。",
    zh: "没有可用的 3D 姿势，三角形法会把转身和鞠躬当作后退。请加入 pos.txt，或改用求解器。",
  }),
  triangle_degenerate: () => ({
    en: "The neck and hips lie in a line in the upright frame, so the track has no depth. Choose another upright frame.",
    ja: "直立フレームで首と両足の付け根が一直線に並んでいるため、奥行きを求められません。別の直立フレームを選んでください。",
    zh: "直立帧中颈部与两髋在一条直线上，无法求出纵深。请另选直立帧。",
  }),
  motion_outlasts_track: ({ count }) => ({
    en: `The motion goes on for ${grouped(count)} frames after the track, from where the track ends. If they should end together, check the frame rate.`,
    ja: `モーションはセンターの軌跡より ${grouped(count)} フレーム長く、残りは軌跡の終点から続きます。同じ長さのはずなら、フレームレートを確認してください。`,
    zh: `动作比轨迹长 ${grouped(count)} 帧，其余部分从轨迹终点继续。若两者应同时结束，请检查帧率。`,
  }),
} satisfies WarningWording;

const reasons: Record<UnreliableSpan["reason"], Record<Language, string>> = {
  dancer_lost: { en: "dancer not found", ja: "踊り手が見つからない", zh: "未找到舞者" },
  legs_hidden: { en: "legs hidden", ja: "脚が隠れている", zh: "腿被遮挡" },
  poor_fit: { en: "points do not fit a body", ja: "骨格の検出が不自然", zh: "关键点与身体不符" },
  feet_slide: { en: "feet slide", ja: "足が滑り続けている", zh: "脚持续滑动" },
  cut: { en: "cut in the video", ja: "カットの切り替わり", zh: "镜头切换" },
  camera_moved: { en: "camera moved", ja: "カメラが動いている", zh: "镜头在移动" },
};

/** Why a span is unreliable, in a few words. */
export const describeReason = (reason: UnreliableSpan["reason"], language: Language): string =>
  reasons[reason][language];

const bases: Record<Figure["basis"], Record<Language, string>> = {
  given: { en: "given", ja: "指定", zh: "已指定" },
  file: { en: "from the file", ja: "ファイルから", zh: "来自文件" },
  estimated: { en: "estimated", ja: "推定", zh: "估计" },
  assumed: { en: "assumed", ja: "仮定", zh: "假定" },
};

/** Where a figure of the report came from, in a word or two. */
export const describeBasis = (basis: Figure["basis"], language: Language): string => bases[basis][language];
