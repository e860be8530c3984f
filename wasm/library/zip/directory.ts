// A zip's central directory. fflate's own reader hides the flags and the bytes of names, and trusts the sizes.

export interface DirectoryRecord {
  readonly nameBytes: Uint8Array;
  /** The name is marked as UTF-8. */
  readonly utf8: boolean;
  readonly encrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  /** Of the packed bytes, in the zip. */
  readonly offset: number;
}

export const methods = { stored: 0, deflated: 8 } as const;

const signatures = { local: 0x04034b50, record: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator: 0x07064b50 };
const sizes = { local: 30, record: 46, end: 22, locator: 20, longestComment: 0xffff };
const flags = { encrypted: 0x1, utf8: 0x800 };
const extraIds = { zip64: 0x0001, unicodePath: 0x7075 };
const seeZip64 = 0xffffffff;

/** Little-endian fields. Reading past the end throws a RangeError, as does a wrong signature. */
class Fields {
  readonly #view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  u16 = (at: number): number => this.#view.getUint16(at, true);
  u32 = (at: number): number => this.#view.getUint32(at, true);
  u64 = (at: number): number => this.u32(at) + this.u32(at + 4) * 2 ** 32;

  expect(at: number, signature: number): void {
    if (this.u32(at) !== signature) {
      throw new RangeError(`No zip signature at byte ${at}`);
    }
  }
}

function findDirectory(zip: Fields): { count: number; start: number } {
  let end = zip.bytes.length - sizes.end;
  const earliest = end - sizes.longestComment;
  while (end > earliest && zip.u32(end) !== signatures.end) {
    end -= 1;
  }
  zip.expect(end, signatures.end);
  const locator = end - sizes.locator;
  if (locator < 0 || zip.u32(locator) !== signatures.locator) {
    return { count: zip.u16(end + 10), start: zip.u32(end + 16) };
  }
  const end64 = zip.u64(locator + 8);
  zip.expect(end64, signatures.end64);
  return { count: zip.u64(end64 + 32), start: zip.u64(end64 + 48) };
}

/** Where the data of an extra field lie; an empty range past the zip if there is no such field. */
function findExtra(zip: Fields, start: number, end: number, id: number): [number, number] {
  for (let at = start; at + 4 <= end; at += 4 + zip.u16(at + 2)) {
    if (zip.u16(at) === id) {
      return [at + 4, at + 4 + zip.u16(at + 2)];
    }
  }
  return [zip.bytes.length, zip.bytes.length];
}

function readRecord(zip: Fields, at: number): DirectoryRecord {
  const extra = at + sizes.record + zip.u16(at + 28);
  const extraEnd = extra + zip.u16(at + 30);
  let [wide] = findExtra(zip, extra, extraEnd, extraIds.zip64);
  const widened = (field: number): number => {
    if (zip.u32(at + field) !== seeZip64) {
      return zip.u32(at + field);
    }
    wide += 8;
    return zip.u64(wide - 8);
  };
  const [size, packedSize, local] = [widened(24), widened(20), widened(42)];
  zip.expect(local, signatures.local);

  // WinRAR and Info-ZIP put a UTF-8 name, after a version and a checksum, beside one in the system's own code page.
  const [unicode, unicodeEnd] = findExtra(zip, extra, extraEnd, extraIds.unicodePath);
  const unicodeName = zip.bytes.subarray(unicode + 5, unicodeEnd);
  return {
    nameBytes: unicodeName.length > 0 ? unicodeName : zip.bytes.subarray(at + sizes.record, extra),
    utf8: unicodeName.length > 0 || (zip.u16(at + 8) & flags.utf8) !== 0,
    encrypted: (zip.u16(at + 8) & flags.encrypted) !== 0,
    method: zip.u16(at + 10),
    crc: zip.u32(at + 16),
    size,
    packedSize,
    offset: local + sizes.local + zip.u16(local + 26) + zip.u16(local + 28),
  };
}

/** Throws a RangeError if the zip is damaged or cut. */
export function* readDirectory(bytes: Uint8Array): Generator<DirectoryRecord> {
  const zip = new Fields(bytes);
  const { count, start } = findDirectory(zip);
  // Some writers let a count past 65,535 wrap round, so records are read for as long as they come.
  for (let at = start, read = 0; read < count || zip.u32(at) === signatures.record; read++) {
    zip.expect(at, signatures.record);
    yield readRecord(zip, at);
    at += sizes.record + zip.u16(at + 28) + zip.u16(at + 30) + zip.u16(at + 32);
  }
}
