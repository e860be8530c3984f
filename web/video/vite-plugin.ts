import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { detectorFolder, detectorParts } from "./detector/files.ts";

const { resolve } = createRequire(import.meta.url);

/** Each file's bytes by its address within the site. */
function readDetector(): Map<string, Buffer> {
  const files = new Map([[`${detectorFolder}LICENSE.txt`, readFileSync(resolve("./detector/LICENSE"))]]);
  for (const part of Object.values(detectorParts)) {
    const bytes = readFileSync(resolve(`@mediapipe/pose/${part.name}`));
    if (bytes.length !== part.size) {
      throw new Error(`${part.name} is not from the release of @mediapipe/pose that web/video/detector is written for`);
    }
    // A module worker cannot load a classic script.
    const ending =
      part === detectorParts.script ? "// Added by Sugatami:\nexport default createMediapipeSolutionsWasm;\n" : "";
    files.set(detectorFolder + part.name, Buffer.concat([bytes, Buffer.from(ending)]));
  }
  return files;
}

/** Puts the pose detector and its licence on the site's own origin. */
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
