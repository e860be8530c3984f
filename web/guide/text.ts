import type { Words } from "../i18n/index.ts";

interface Step {
  readonly title: Words;
  /** What its picture shows, for those who cannot see it. */
  readonly picture?: Words;
  readonly points: Words[];
}

export const text = {
  title: { en: "From a dance video to MMD", ja: "ダンス動画をトレースして、MMD で開くまで", zh: "从舞蹈视频到 MMD" },
  examples: {
    whole: { en: "Head to foot", ja: "頭からつま先まで映る", zh: "从头到脚都在画面内" },
    cropped: { en: "Feet cut off", ja: "足が切れている", zh: "脚在画面外" },
    small: { en: "Too far away", ja: "小さすぎる", zh: "人太小" },
    crowded: { en: "Dancers overlap", ja: "人が重なっている", zh: "多人重叠" },
  },

  video: {
    title: { en: "Choose a video", ja: "動画を選ぶ", zh: "选择视频" },
    points: [
      {
        en: "Use a well-lit video of a real person, seen from head to foot throughout. The feet tell Sugatami where the floor is.",
        ja: "全身がずっと映っている、明るい実写の動画を使います。床の位置は足元から求めるので、足が映っていることが大切です。",
        zh: "请使用光线充足、真人全身始终在画面内的视频。地面的位置是根据脚来判断的。",
      },
      {
        en: "One take from a fixed camera is best. Long skirts and wide sleeves hide the joints.",
        ja: "カットのない定点カメラの動画がいちばん向いています。ロングスカートや大きな袖は関節が隠れるため苦手です。",
        zh: "固定机位、一镜到底的效果最好。长裙和宽袖会遮住关节。",
      },
      {
        en: "Before you publish a trace, check that the dancer and the choreographer allow it.",
        ja: "トレースしたモーションを公開・配布するときは、踊り手さんや振付師さんが許可しているかを確かめてください。",
        zh: "公开或配布动作之前，请确认舞者和编舞者是否允许。",
      },
    ],
  },
  drop: {
    title: { en: "Drop it on the page", ja: "ページにドロップする", zh: "拖到页面上" },
    points: [
      {
        en: "The search for the dancer starts at once, and a long video takes minutes. To trace only a part, drag the ends of “Trim” or type them.",
        ja: "ドロップするとすぐに解析が始まります。長い動画では数分かかります。一部だけでよければ、「切り出し」の両端をドラッグするか、秒数を入力します。",
        zh: "拖入后立即开始分析，长视频需要几分钟。只需要一部分时，拖动“裁剪”的两端或输入秒数。",
      },
      {
        en: "If the wrong person is followed, click the dancer in the picture.",
        ja: "違う人に骨格が付いたときは、映像の中の踊り手をクリックします。",
        zh: "如果跟错了人，请点击画面中的舞者。",
      },
      {
        en: "Drop your model's folder too, and the motion is fitted to its build.",
        ja: "使うモデルのフォルダもドロップすると、その体格に合わせたモーションになります。",
        zh: "再拖入模型的文件夹，动作就会贴合它的体型。",
      },
      {
        en: "“Save keypoints” keeps the search. Drop that file another day to go on without waiting.",
        ja: "「キーポイントを保存」で解析結果を残せます。次からはそのファイルをドロップすれば、解析を待たずに済みます。",
        zh: "“保存关键点”可以留下分析结果，下次拖入该文件就不必再等。",
      },
    ],
  },
  check: {
    title: { en: "Check it against the video", ja: "動画と見比べる", zh: "对照视频检查" },
    picture: {
      en: "The sample dance on the page, with the timeline below it and the settings to its right",
      ja: "サンプルのダンスを開いた画面。下にタイムライン、右に設定があります",
      zh: "打开示例舞蹈后的页面，下方是时间轴，右侧是设置",
    },
    points: [
      {
        en: "“Lay the model over it” shows where the two differ.",
        ja: "「モデルを重ねる」を押すと、動画とのずれがわかります。",
        zh: "按“叠加模型”可以看出与视频的偏差。",
      },
      {
        en: "Space plays, and ← and → go frame by frame. Half and quarter speed are at the right.",
        ja: "スペースキーで再生、← → でコマ送りです。右端で 0.5 倍速・0.25 倍速にできます。",
        zh: "空格键播放，← → 逐帧移动。右端可切换为 0.5 或 0.25 倍速。",
      },
      {
        en: "Yellow on the timeline marks unreliable spans. Look at those first.",
        ja: "タイムラインの黄色は信頼できない区間です。まずそこを確かめます。",
        zh: "时间轴上的黄色是不可靠的区间，请先检查这些地方。",
      },
      {
        en: "Choose few keys if you will edit the motion in MMD.",
        ja: "MMD で手直しするつもりなら、キーの数は「少なめ」にします。",
        zh: "打算在 MMD 里修改的话，关键帧数量请选“较少”。",
      },
      {
        en: "“Download” saves the motion as a VMD.",
        ja: "「ダウンロード」でモーション（VMD）を保存します。",
        zh: "按“下载”保存动作（VMD）。",
      },
    ],
  },
  mend: {
    title: { en: "Mend the feet", ja: "接地を直す", zh: "修正着地" },
    picture: {
      en: "The timeline, with a range marked and the buttons that plant and free each foot",
      ja: "範囲を選んだタイムラインと、左右の足の接地を直すボタン",
      zh: "选中范围的时间轴，以及修改左右脚着地的按钮",
    },
    points: [
      {
        en: "Where a foot slides, drag over those frames and press “Plant”.",
        ja: "足が滑るところは、その範囲をドラッグして「接地させる」を押します。",
        zh: "脚打滑的地方，拖选该范围后按“着地”。",
      },
      {
        en: "Where a foot sticks to the floor, click its bar and press “Free”.",
        ja: "足が床に貼り付いてしまうところは、接地の帯をクリックして「接地を外す」を押します。",
        zh: "脚粘在地上的地方，点击着地的色条后按“取消着地”。",
      },
    ],
  },
  song: {
    title: { en: "Time it to the song", ja: "曲に合わせる", zh: "与音乐对齐" },
    points: [
      {
        en: "“Export WAV” saves the video's sound, already in time with the motion.",
        ja: "「WAV を保存」で、モーションとタイミングの合った動画の音声を保存できます。",
        zh: "“导出 WAV”会保存视频的声音，并且已与动作对齐。",
      },
      {
        en: "To trace a song in parts, turn on “Keep the video's time”: each part then loads at its own place.",
        ja: "1 曲を分けてトレースするときは「動画の時間に合わせる」をオンにします。どの部分も、動画と同じ位置に読み込まれます。",
        zh: "分段描一首曲子时，请打开“保持视频的时间”，每一段都会载入到它原本的位置。",
      },
      {
        en: "For a practice video, turn on “Flipped video” if it is mirrored, and give its speed under “Slowed to”.",
        ja: "練習用の動画では、反転されていれば「左右反転された動画」をオンにし、スローなら「スロー動画の倍速」を入力します。",
        zh: "使用练习视频时，如果是镜面的请打开“镜面视频”，如果是慢放的请填写“慢放倍速”。",
      },
    ],
  },
  mmd: {
    title: { en: "Open it in MMD", ja: "MMD で開く", zh: "在 MMD 中打开" },
    picture: {
      en: "A sketch of MMD's window: the file menu at the top left, the frame number below it, and the model panel at the bottom left",
      ja: "MMD の画面の略図。左上にファイルメニュー、その下にフレーム番号、左下にモデル操作パネルがあります",
      zh: "MMD 窗口示意图：左上是文件菜单，其下是帧号，左下是模型操作面板",
    },
    points: [
      {
        en: "Load your model with “load”, under “model manipulation”.",
        ja: "「モデル操作」の「読込」で、モデルを読み込みます。",
        zh: "在“モデル操作”（模型操作）面板按“読込”（载入），载入模型。",
      },
      {
        en: "Go to frame 0, since MMD puts a motion at the current frame.",
        ja: "フレームを 0 にします。モーションは、いま選んでいるフレームから読み込まれます。",
        zh: "把帧号设为 0，因为动作会从当前帧开始载入。",
      },
      {
        en: "With the model selected, choose “file”, “load motion data” and the VMD. If MMD says that it was made for another model, press OK.",
        ja: "モデルを選んだまま、「ファイル」の「モーションデータ読込」で VMD を開きます。別のモデル用だという確認が出たら「OK」を押します。",
        zh: "选中模型，用“ファイル”（文件）菜单的“モーションデータ読込”（载入动作数据）打开 VMD。若提示是为其他模型制作的，按 OK。",
      },
      {
        en: "Open the sound with “load WAV file”, and play.",
        ja: "「WAVファイル読込」で音声を開いて、再生します。",
        zh: "用“WAVファイル読込”（载入 WAV）打开声音，然后播放。",
      },
      {
        en: "To see it as it was filmed, select “camera/light/accessory” and load the file from “Export camera” in the same way as the motion.",
        ja: "動画と同じアングルで見るには、「カメラ・照明・アクセサリ」に切り替えて、「カメラを保存」の VMD をモーションと同じ手順で読み込みます。",
        zh: "想用与视频相同的视角观看，请切换到“カメラ・照明・アクセサリ”（镜头、照明、附件），再按同样的步骤载入“导出镜头”得到的 VMD。",
      },
    ],
  },
  mirror: {
    title: { en: "To mirror a motion instead", ja: "モーションを左右反転するには", zh: "如何左右镜像动作" },
    points: [
      {
        en: "Drop a VMD or a VPD, and press “Download”. It opens in MMD in the same way.",
        ja: "VMD か VPD をドロップして、「ダウンロード」を押すだけです。MMD で開く手順は同じです。",
        zh: "拖入 VMD 或 VPD，再按“下载”即可。在 MMD 中打开的步骤相同。",
      },
    ],
  },
} satisfies Record<string, Step | Words | Record<string, Words>>;
