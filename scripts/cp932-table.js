// Writes the UTF-16 unit of every two-byte CP932 code (0 where there is none) as a C++ list, for core/text/cp932.cpp.
// Each is given as the step from the one before, which compresses a third better.
// Emscripten's iconv garbles hundreds of these codes; TextDecoder has them right.
import { writeFileSync } from "node:fs";

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const decoder = new TextDecoder("shift_jis");
const units = [...range(0x81, 0x9f), ...range(0xe0, 0xfc)].flatMap((lead) =>
  range(0x40, 0xfc).map((trail) => {
    const text = decoder.decode(Uint8Array.of(lead, trail));
    return text.length === 1 && text !== "\ufffd" ? text.charCodeAt(0) : 0;
  }),
);
const steps = units.map((unit, index) => (unit - (units[index - 1] ?? 0)) & 0xffff);
writeFileSync(process.argv[2] ?? "", `${steps.join(",\n")}\n`);
