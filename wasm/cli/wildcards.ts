// Windows' shells leave `*` and `?` to the program.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const hasWildcard = (path: string): boolean => /[*?]/.test(path);

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return []; // as in a shell, what cannot be listed matches nothing
  }
}

function matches(path: string): string[] {
  if (!hasWildcard(path) || dirname(path) === path) {
    return existsSync(path) ? [path] : [];
  }
  const wanted = basename(path);
  // Brackets are plain text, as they are to Windows: many a motion's name has them.
  const literal = wanted.replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  const pattern = new RegExp(`^${literal.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "iu");
  const fits = (name: string): boolean => pattern.test(name) && name.startsWith(".") === wanted.startsWith(".");
  return matches(dirname(path)).flatMap((folder) =>
    namesIn(folder)
      .filter(fits)
      .map((name) => join(folder, name)),
  );
}

/** The paths that a word stands for. One that matches nothing stays, so that it is reported as a missing file. */
export function expandWildcards(word: string): string[] {
  const found = hasWildcard(word) && !existsSync(word) ? matches(word) : [];
  return found.length > 0 ? found : [word];
}
