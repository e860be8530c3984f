// Text lives beside its feature as `{ en, ja, zh }`, or as a function of its facts that returns one.
// `say` picks the current language, and a component that calls it is drawn again when that changes.
import { effect, signal } from "@preact/signals";
import type { Language } from "sugatami";

export type Words = Readonly<Record<Language, string>>;
/** For `satisfies`, so that a missing translation is flagged where it is missing. */
export type Text = Record<string, Words | ((...facts: never[]) => Words)>;

export const locales: Words = { en: "en", ja: "ja", zh: "zh-Hans" };

const storageKey = "sugatami.language";

/** Storage throws where the user has blocked site data; the choice then lasts for the visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const preferred = [withStorage((storage) => storage.getItem(storageKey)), ...navigator.languages]
  .map((tag) => tag?.split("-")[0])
  .find((code): code is Language => Object.hasOwn(locales, code ?? ""));

export const language = signal<Language>(preferred ?? "en");

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  withStorage((storage) => storage.setItem(storageKey, choice));
}

effect(() => {
  document.documentElement.lang = locales[language.value];
});

export const say = (words: Words): string => words[language.value];
