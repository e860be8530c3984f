// All three languages write numbers and times alike.
import type { Words } from "./index.ts";

/** For whole numbers. Not Intl, whose first use takes a fifth of the time allowed from drop to download. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** An English count: "1 file", "2 files". */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Minutes, seconds and tenths: "3:07.5". */
export function clock(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

const mostListed = 5;

/** The first few names, quoted and parted as each language does it. */
export function listed(names: readonly string[]): Words {
  const first = names.slice(0, mostListed);
  const more = grouped(names.length - first.length);
  const isCut = names.length > first.length;
  return {
    en: first.join(", ") + (isCut ? ` and ${more} more` : ""),
    ja: first.map((name) => `「${name}」`).join("、") + (isCut ? `ほか ${more} 個` : ""),
    zh: first.map((name) => `“${name}”`).join("、") + (isCut ? `及另外 ${more} 个` : ""),
  };
}

/** Rounded up, so that only nothing reads as 0%. */
export const percent = (share: number): string => `${Math.ceil(100 * share - 1e-6) || 0}%`;
