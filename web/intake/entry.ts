/** A file, and where it lay in what the user gave: folders and its name, joined by "/". */
export interface Entry {
  readonly path: string;
  readonly file: File;
}

/** With its closing "/", or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameOf = (path: string): string => path.slice(folderOf(path).length);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, "");

/** Each file's name, after as many of its folders as it takes to tell it from the others. */
export function distinctNames(entries: readonly Entry[]): string[] {
  const tail = (path: string, parts: number): string => path.split("/").slice(-parts).join("/");
  return entries.map(({ path }) => {
    let parts = 1;
    while (
      tail(path, parts) !== path &&
      entries.some((other) => other.path !== path && tail(other.path, parts) === tail(path, parts))
    ) {
      parts++;
    }
    return tail(path, parts);
  });
}
