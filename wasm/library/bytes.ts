export interface NamedFile {
  /** May hold folders, with `/` between them. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Anything else would be read as an empty or garbled file, so a caller's slip is named instead. */
export function requireBytes(bytes: Uint8Array): Uint8Array {
  if (!(bytes instanceof Uint8Array) && Object.prototype.toString.call(bytes) !== "[object Uint8Array]") {
    throw new TypeError("Expected a Uint8Array. Wrap an ArrayBuffer in `new Uint8Array(buffer)`.");
  }
  return bytes;
}

/** Collects what the core writes. */
export class Output {
  bytes: Uint8Array<ArrayBuffer> = new Uint8Array();

  open(size: number): void {
    this.bytes = new Uint8Array(size);
  }

  write(offset: number, bytes: Uint8Array): void {
    this.bytes.set(bytes, offset);
  }

  writeEach(offsets: Uint32Array, bytes: Uint8Array): void {
    const whole = this.bytes;
    for (const offset of offsets) {
      // A call to `set` for each key makes a motion of doubtful names about a tenth slower.
      for (let at = 0; at < bytes.length; at++) {
        whole[offset + at] = bytes[at] as number;
      }
    }
  }
}
