import type { RefusalWording, WarningWording } from "./phrase.js";

export const keypointRefusals = {
  no_person: () => ({
    en: "No person is seen in two frames or more. Check that the pose estimator found the dancer.",
    ja: "2 フレーム以上写っている人物がいません。姿勢推定で踊り手が検出されているか確認してください。",
    zh: "没有在两帧以上出现的人物。请确认姿态估计检测到了舞者。",
  }),
  not_a_body: () => ({
    en: "The points do not form a body. Check that they are in the order that the estimator wrote them.",
    ja: "点の並びが人体になっていません。姿勢推定が出力した順序のままか確認してください。",
    zh: "这些点无法构成人体。请确认点的顺序与姿态估计的输出一致。",
  }),
} satisfies RefusalWording;

export const keypointWarnings = {} satisfies WarningWording;
