const mostFiles = 200;
const mostBytes = 8 * 2 ** 20;

/**
 * Runs of files that are small enough to read all at once. Reading one is mostly waiting, so thousands are slow one by
 * one. A large file is a run of its own.
 */
export function inChunks<T extends { file: Blob }>(items: readonly T[]): T[][] {
  const chunks: T[][] = [];
  let bytes = 0;
  for (const item of items) {
    const { size } = item.file;
    const chunk = chunks.at(-1);
    bytes += size;
    if (chunk && chunk.length < mostFiles && bytes <= mostBytes) {
      chunk.push(item);
    } else {
      chunks.push([item]);
      bytes = size;
    }
  }
  return chunks;
}
