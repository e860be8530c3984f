import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { addressOf, type DetectorFile, detectorFolder, models, runtimes } from "./detector/files.ts";

const files: DetectorFile[] = [...Object.values(runtimes).flatMap(Object.values), ...Object.values(models)];

/** The packages that the detector's files are copied from. */
export const detectorPackages: string[] = [...new Set(files.map(({ source }) => source))];

/** Each file's bytes by its address within the site. */
function readDetector(): Map<string, Buffer> {
  const read = (...path: string[]) => readFileSync(join(import.meta.dirname, ...path));
  const contents = new Map([[`${detectorFolder}LICENSE.txt`, read("detector/LICENSE")]]);
  for (const file of files) {
    const bytes = read("../../node_modules", file.source, file.path);
    if (bytes.length !== file.size) {
      throw new Error(`${file.path} is not from the release of ${file.source} that web/video/detector is written for`);
    }
    contents.set(addressOf(file), bytes);
  }
  return contents;
}

/** Puts the detector and its licence on the site's own origin. */
export function detectorFiles(): Plugin {
  return {
    name: "detector-files",
    configureServer(server) {
      for (const [address, bytes] of readDetector()) {
        const type = address.endsWith(".js") ? "text/javascript" : "application/octet-stream";
        server.middlewares.use(`/${address}`, (_, response) => response.setHeader("Content-Type", type).end(bytes));
      }
    },
    generateBundle() {
      for (const [fileName, source] of readDetector()) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
