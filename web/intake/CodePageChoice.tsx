import type { JSX } from "preact";
import type { CodePage } from "sugatami";
import { say, type Text, type Words } from "../i18n/index.ts";
import { Notice } from "../ui/Notice.tsx";

const text = {
  question: (name: string) => ({
    en: `If “${name}” is garbled, choose the language that the zip was made in.`,
    ja: `「${name}」が文字化けしているときは、zip が作られた言語を選んでください。`,
    zh: `如果“${name}”显示为乱码，请选择制作该 zip 时使用的语言。`,
  }),
  label: { en: "Language of the zip's names", ja: "zip 内のファイル名の言語", zh: "zip 内文件名的语言" },
} satisfies Text;

const names: Record<CodePage, Words> = {
  shift_jis: { en: "Japanese (Shift JIS)", ja: "日本語（Shift JIS）", zh: "日文（Shift JIS）" },
  gbk: { en: "Simplified Chinese (GBK)", ja: "簡体字中国語（GBK）", zh: "简体中文（GBK）" },
  big5: { en: "Traditional Chinese (Big5)", ja: "繁体字中国語（Big5）", zh: "繁体中文（Big5）" },
  "euc-kr": { en: "Korean (CP949)", ja: "韓国語（CP949）", zh: "韩文（CP949）" },
};

interface Props {
  /** A name from the zip, as it reads now. */
  readonly example: string;
  readonly chosen: CodePage;
  readonly onChange: (codePage: CodePage) => void;
  readonly onDismiss: () => void;
}

/** An old zip does not say how its names are encoded, so the reader judges by one of them. */
export function CodePageChoice({ example, chosen, onChange, onDismiss }: Props): JSX.Element {
  return (
    <Notice tone="question" onDismiss={onDismiss}>
      {say(text.question(example))}{" "}
      <select
        aria-label={say(text.label)}
        value={chosen}
        onChange={(event) => onChange(event.currentTarget.value as CodePage)}
      >
        {Object.entries(names).map(([codePage, name]) => (
          <option key={codePage} value={codePage}>
            {say(name)}
          </option>
        ))}
      </select>
    </Notice>
  );
}
