import type { Refusal, Warning } from "#core";

export const languages = ["en", "ja", "zh"] as const;
/** English, Japanese and Simplified Chinese. */
export type Language = (typeof languages)[number];

export type Phrase<Facts> = (facts: Facts) => Record<Language, string>;

/** The wording of one area's codes. A refusal gives its cause and then its cure; the file's name is put before it. */
export type RefusalWording = Partial<Record<Refusal["code"], Phrase<Refusal>>>;
export type WarningWording = Partial<Record<Warning["code"], Phrase<Warning>>>;

/** All three languages group digits in threes. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const megabytes = (bytes: number): string => `${grouped(Math.round(bytes / 2 ** 20))} MB`;

const mostListed = 8;

/** The first few names; a report holds them all. */
export function listed(names: readonly string[]): string {
  return (
    names.slice(0, mostListed).join(", ") +
    (names.length > mostListed ? ` … (+${grouped(names.length - mostListed)})` : "")
  );
}

/** The same as Japanese writes it. */
export function quoted(names: readonly string[]): string {
  const first = names.slice(0, mostListed).map((name) => `「${name}」`);
  return first.join("、") + (names.length > mostListed ? `ほか ${grouped(names.length - mostListed)} 個` : "");
}
