// All three languages write numbers and times alike.

/** For whole numbers. Not Intl, whose first use takes a fifth of the time allowed from drop to download. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** An English count: "1 file", "2 files". */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Minutes, seconds and tenths: "3:07.5". */
export function clock(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
