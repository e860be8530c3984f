// Lists the files of a pick or a drop, without reading them.
import type { Entry } from "./entry.ts";

export const fromFiles = (files: Iterable<File>): Entry[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** The browser handles all the answers that have come in one task, so asking for thousands would freeze the page. */
const filesAtOnce = 50;

async function filesUnder(folder: FileSystemDirectoryEntry): Promise<FileSystemFileEntry[]> {
  const reader = folder.createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const found: FileSystemEntry[][] = [];
  for (let children = await next(); children.length > 0; children = await next()) {
    found.push(children.filter(({ isFile }) => isFile));
    for (const child of children.filter(({ isDirectory }) => isDirectory)) {
      found.push(await filesUnder(child as FileSystemDirectoryEntry));
    }
  }
  return found.flat() as FileSystemFileEntry[];
}

const toEntry = (item: FileSystemFileEntry): Promise<Entry> =>
  new Promise((resolve, reject) => item.file((file) => resolve({ path: item.fullPath.slice(1), file }), reject));

async function fromFolder(folder: FileSystemDirectoryEntry): Promise<Entry[]> {
  const items = await filesUnder(folder);
  const entries: Entry[] = [];
  while (entries.length < items.length) {
    entries.push(...(await Promise.all(items.slice(entries.length, entries.length + filesAtOnce).map(toEntry))));
  }
  return entries;
}

/** Must be called during the drop event, after which the browser empties `transfer`. */
export async function fromDrop(transfer: DataTransfer): Promise<Entry[]> {
  const lists = Array.from(transfer.items, (item) => {
    const folder = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return folder?.isDirectory ? fromFolder(folder as FileSystemDirectoryEntry) : fromFiles(file ? [file] : []);
  });
  return (await Promise.all(lists)).flat();
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null);
  return new Promise((resolve) => {
    port2.onmessage = resolve;
  });
}

/** The page stands still while a picked file's size is first looked up, as sending the file to a worker would do. */
export async function lookUpSizes(entries: readonly Entry[]): Promise<void> {
  for (const [index, { file }] of entries.entries()) {
    void file.size;
    if ((index + 1) % filesAtOnce === 0) {
      await nextTask();
    }
  }
}
