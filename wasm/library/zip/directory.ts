// A zip's central directory, from the core. fflate's own reader hides the flags, the CRCs and the bytes of names.
import createCore, { type MainModule } from "#core/zip";
import { asCrash, SugatamiError } from "../error.js";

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

/** What other zips have used of the limits. */
export interface Usage {
  entries: number;
  bytes: number;
}

/** The fields of `zip::Entry`. */
const fieldCount = 9;

/** Its wasm is embedded, so that listing a zip needs no `load()`. */
let core: MainModule | undefined;

function readFields(zip: Uint8Array, zipName: string, used: Usage): Uint32Array {
  try {
    core ??= createCore({ printErr() {} });
    const { value, error } = core.readDirectory(zip, used.entries, used.bytes);
    if (error) {
      throw new SugatamiError({ ...error, file: zipName });
    }
    return new Uint32Array((value as Uint8Array).buffer);
  } catch (error) {
    core = error instanceof SugatamiError ? core : undefined;
    throw asCrash(error, zipName);
  }
}

/** Refuses a zip that is damaged or past a limit, and adds any other to `used`. */
export function readDirectory(zip: Uint8Array, zipName: string, used: Usage): DirectoryRecord[] {
  const fields = readFields(zip, zipName, used);
  return Array.from({ length: fields.length / fieldCount }, (_, index) => {
    const field = (place: number): number => fields[index * fieldCount + place] as number;
    used.entries += 1;
    used.bytes += field(4);
    return {
      nameBytes: zip.subarray(field(0), field(0) + field(1)),
      offset: field(2),
      packedSize: field(3),
      size: field(4),
      crc: field(5),
      method: field(6),
      utf8: field(7) !== 0,
      encrypted: field(8) !== 0,
    };
  });
}
