// Two facts that the demuxer passes over: whether the file is all there, and where its edit list ends.

export interface Container {
  isCutShort: boolean;
  /** Seconds. An editor that trims without encoding again leaves the frames after this in the file. */
  end: number;
}

interface Box {
  type: string;
  /** Where its contents start and end in the file. */
  start: number;
  end: number;
}

async function read(file: Blob, start: number, length: number): Promise<DataView> {
  const bytes = new Uint8Array(length);
  bytes.set(new Uint8Array(await file.slice(start, start + length).arrayBuffer()));
  return new DataView(bytes.buffer);
}

async function boxesIn(file: Blob, parent: Omit<Box, "type"> | undefined): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = parent?.start ?? 0; parent && at + 8 <= Math.min(parent.end, file.size); ) {
    const head = await read(file, at, 16);
    const isLarge = head.getUint32(0) === 1;
    const size = isLarge ? Number(head.getBigUint64(8)) : head.getUint32(0) || parent.end - at;
    const type = String.fromCharCode(...new Uint8Array(head.buffer, 4, 4));
    boxes.push({ type, start: at + (isLarge ? 16 : 8), end: at + size });
    at = size < 8 ? Infinity : at + size;
  }
  return boxes;
}

const named = (boxes: Box[], type: string): Box | undefined => boxes.find((box) => box.type === type);

/** What follows the two dates in a header: the movie's ticks a second, or a track's id. */
async function firstFactOf(file: Blob, header: Box | undefined): Promise<number> {
  const view = header && (await read(file, header.start, 24));
  return view?.getUint32(view.getUint8(0) === 1 ? 20 : 12) ?? 0;
}

/** In the movie's ticks. */
async function lengthOfEdits(file: Blob, list: Box): Promise<number> {
  const view = await read(file, list.start, Math.min(list.end, file.size) - list.start);
  const isLarge = view.getUint8(0) === 1;
  const entrySize = isLarge ? 20 : 12;
  let length = 0;
  for (let at = 8; at + entrySize <= view.byteLength; at += entrySize) {
    length += isLarge ? Number(view.getBigUint64(at)) : view.getUint32(at);
  }
  return length;
}

async function endOfEdits(file: Blob, movie: Box[], trackId: number): Promise<number> {
  for (const track of movie.filter(({ type }) => type === "trak")) {
    const parts = await boxesIn(file, track);
    const list = named(await boxesIn(file, named(parts, "edts")), "elst");
    if (list && (await firstFactOf(file, named(parts, "tkhd"))) === trackId) {
      return (await lengthOfEdits(file, list)) / (await firstFactOf(file, named(movie, "mvhd"))) || Infinity;
    }
  }
  return Infinity;
}

/** For MP4 and MOV. */
export async function inspectBoxes(file: Blob, trackId: number): Promise<Container> {
  const boxes = await boxesIn(file, { start: 0, end: file.size });
  const movie = await boxesIn(file, named(boxes, "moov"));
  const last = boxes.at(-1);
  return {
    // Phones append notes of their own, which are no boxes.
    isCutShort: last?.type === "moof" || (last?.type === "mdat" && last.end > file.size),
    // A fragmented file's list is written before its length is known.
    end: named(movie, "mvex") ? Infinity : await endOfEdits(file, movie, trackId),
  };
}

/** For WebM and Matroska, which are a header and a segment. Each has an id of four bytes, and then its size. */
export async function inspectElements(file: Blob): Promise<Container> {
  const endOfElement = async (start: number) => {
    const view = await read(file, start + 4, 8);
    const length = Math.min(8, Math.clz32(view.getUint8(0)) - 23);
    const allOnes = (1n << BigInt(7 * length)) - 1n;
    const size = (view.getBigUint64(0) >> BigInt(64 - 8 * length)) & allOnes;
    // A live recording leaves its size open.
    return size === allOnes ? file.size : start + 4 + length + Number(size);
  };
  return { isCutShort: (await endOfElement(await endOfElement(0))) > file.size, end: Infinity };
}
