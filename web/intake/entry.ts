/** A file, and where it lay in what the user gave: folders and its name, joined by "/". */
export interface Entry {
  readonly path: string;
  readonly file: File;
}

/** With its closing "/", or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameOf = (path: string): string => path.slice(folderOf(path).length);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, "");
