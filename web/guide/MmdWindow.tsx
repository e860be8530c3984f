import type { JSX } from "preact";
import { language, say } from "../i18n/index.ts";
import { text } from "./text.ts";

/** MMD speaks Japanese or English. */
const labels = {
  ja: {
    menus: ["ファイル", "編集", "表示", "背景"],
    motion: "モーションデータ読込",
    wav: "WAVファイル読込",
    panel: "モデル操作",
    camera: "カメラ・照明・アクセサリ",
    load: "読込",
  },
  en: {
    menus: ["file", "edit", "view", "background"],
    motion: "load motion data",
    wav: "load WAV file",
    panel: "model manipulation",
    camera: "camera/light/accessory",
    load: "load",
  },
};

function Badge({ x, y, step }: { x: number; y: number; step: number }): JSX.Element {
  return (
    <g class="badge" transform={`translate(${x} ${y})`}>
      <circle r={12} />
      <text y={5}>{step}</text>
    </g>
  );
}

/** A sketch of MikuMikuDance's window, with the controls that load a trace. */
export function MmdWindow(): JSX.Element {
  const { menus, motion, wav, panel, camera, load } = labels[language.value === "en" ? "en" : "ja"];
  return (
    <svg class="mmd" viewBox="0 0 640 340" role="img" aria-label={say(text.mmd.picture)}>
      <rect class="pane" x={250} y={34} width={382} height={206} />
      <path class="grid" d="M250 190h382M250 212h382M441 175v65M380 175l-50 65M502 175l50 65" />
      <g class="figure" transform="translate(441 212) scale(2.3)">
        <circle cy={-58} r={4} />
        <path d="M0-50v20M0-47l-15 13M0-47l15 13M0-30l-5 30M0-30l5 30" />
      </g>
      <rect class="pane" x={8} y={34} width={234} height={206} />
      <path class="grid" d="M8 172h234M8 189h234M8 206h234M8 223h234M90 172v68" />
      <rect class="control" x={96} y={136} width={58} height={24} />
      <text x={120} y={153}>
        0
      </text>
      {menus.map((menu, index) => (
        <text key={menu} x={16 + 68 * index} y={21}>
          {menu}
        </text>
      ))}
      <rect class="control" x={8} y={28} width={200} height={84} />
      <text x={20} y={60}>
        {motion}
      </text>
      <text x={20} y={94}>
        {wav}
      </text>
      <rect class="pane" x={8} y={248} width={234} height={84} />
      <text x={16} y={266}>
        {panel}
      </text>
      <rect class="control" x={16} y={274} width={192} height={22} />
      <text x={22} y={290}>
        {camera}
      </text>
      <rect class="control" x={16} y={302} width={64} height={22} />
      <text x={34} y={318}>
        {load}
      </text>
      <rect class="pane" x={250} y={248} width={382} height={84} />
      <Badge x={98} y={313} step={1} />
      <Badge x={172} y={148} step={2} />
      <Badge x={190} y={55} step={3} />
      <Badge x={190} y={89} step={4} />
      <Badge x={224} y={285} step={5} />
    </svg>
  );
}
