import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const deferred = normalizePath(join(import.meta.dirname, "deferred.ts"));

/** Keeps the library's wording and zip codec out of the first load: see deferred.ts. */
export const deferExtras = (): Plugin => ({
  name: "defer-extras",
  enforce: "pre",
  resolveId(source, importer = "") {
    const isCodec = source === "fflate" && importer.includes("/lib/library/");
    const isWording = source === "../wording/index.js" && importer.endsWith("/lib/library/error.js");
    return isCodec || isWording ? deferred : null;
  },
  transform: { filter: { id: /\/lib\/wording\// }, handler: () => ({ moduleSideEffects: false }) },
});
