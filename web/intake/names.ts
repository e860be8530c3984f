// What a file's name says.
import { type Entry, withoutExtension } from "./entry.ts";

const endings = {
  motions: /\.(vmd|vpd)$/i,
  models: /\.pm[xd]$/i,
  films: /\.(mp4|m4v|mov|webm|mkv|avi|wmv|flv|mpe?g|m2?ts)$/i,
  pictures: /\.(png|jpe?g|bmp|tga|dds|gif|webp|sp[ah])$/i,
  data: /\.(json|csv|txt|np[yz]|pkl|zip)$/i,
};

export const isNamedAs = (path: string, ...kinds: (keyof typeof endings)[]): boolean =>
  kinds.some((kind) => endings[kind].test(path));

/** Any other text file is more likely a read-me, so only its content can say that it holds keypoints. */
export const isNamedAsKeypoints = (path: string): boolean =>
  isNamedAs(path, "data") && (!/\.txt$/i.test(path) || /smoothed[^/]*$/i.test(path));

/** What systems leave in folders, such as .DS_Store and macOS's ._dance.vmd. */
export const isLitter = (path: string): boolean => /\/\.[^/]*$|\/(thumbs\.db|desktop\.ini)$/i.test(path);

/** The name of the one zip, folder or file that was given. */
export function nameOfWhole(given: readonly Entry[]): string | undefined {
  const first = given[0]?.path ?? "";
  const folder = first.split("/")[0];
  if (given.every(({ path }) => path.startsWith(`${folder}/`))) {
    return folder;
  }
  return given.length === 1 ? withoutExtension(first) : undefined;
}

/** A clip's name from its loose files: "dance" for dance_000000000012_keypoints.json. */
export function nameOfClip(files: readonly Entry[]): string {
  const main = files.find(({ path }) => /smoothed/i.test(path)) ?? files[0];
  return withoutExtension(main?.file.name ?? "").replace(/_?\d+(_keypoints)?$/, "") || "keypoints";
}
