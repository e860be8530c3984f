import type { JSX } from "preact";
import type { Language } from "sugatami";
import { chooseLanguage, language, locales, say, type Words } from "./index.ts";

const ownNames: Words = { ja: "日本語", en: "English", zh: "简体中文" };

export function LanguagePicker(): JSX.Element {
  return (
    <select
      aria-label={say({ en: "Language", ja: "言語", zh: "语言" })}
      value={language.value}
      onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
    >
      {(Object.keys(ownNames) as Language[]).map((code) => (
        <option key={code} value={code} lang={locales[code]}>
          {ownNames[code]}
        </option>
      ))}
    </select>
  );
}
