const decoder = new TextDecoder("shift_jis");
const codes = new Map();
for (let code = 0xeaa4; code >= 0x09; code--) {
  const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
  codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
}

export const toCp932 = (text) => Uint8Array.from([...text].flatMap((character) => codes.get(character)));
export const fromCp932 = (bytes) => decoder.decode(bytes);
