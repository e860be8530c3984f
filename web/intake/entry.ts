/** A file, and where it lay in what the user gave: folders and its name, joined by "/". */
export interface Entry {
  readonly path: string;
  readonly file: File;
}

/** With its closing "/", or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, "");

/** The outermost folder, if it holds all of them. */
export function sharedFolder(entries: readonly Entry[]): string | undefined {
  const folder = entries[0]?.path.split("/")[0];
  return entries.every(({ path }) => path.startsWith(`${folder}/`)) ? folder : undefined;
}
