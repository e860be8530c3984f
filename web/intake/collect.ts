// Lists the files of a pick or a drop, without reading them.
import type { Entry } from "./entry.ts";

export const fromFiles = (files: Iterable<File>): Entry[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

async function walk(item: FileSystemEntry): Promise<Entry[]> {
  if (item.isFile) {
    const file = await new Promise<File>((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
    return [{ path: item.fullPath.slice(1), file }];
  }
  // A folder is listed about a hundred entries at a time.
  const reader = (item as FileSystemDirectoryEntry).createReader();
  const found: Entry[][] = [];
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (children.length === 0) {
      return found.flat();
    }
    found.push(...(await Promise.all(children.map(walk))));
  }
}

/** Must be called during the drop event, after which the browser empties `transfer`. */
export async function fromDrop(transfer: DataTransfer): Promise<Entry[]> {
  const lists = Array.from(transfer.items, (item) => {
    const folder = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return folder?.isDirectory ? walk(folder) : fromFiles(file ? [file] : []);
  });
  return (await Promise.all(lists)).flat();
}
