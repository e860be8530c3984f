import type { Plugin } from "vite";

const standIn = "\0refusal-code";

/**
 * A library error words its own `message`, which would put all the wording in the first load. The page never shows
 * that message, so here it is the refusal's code, and the wording loads with wording.ts.
 */
export const deferWording = (): Plugin => ({
  name: "defer-wording",
  enforce: "pre",
  resolveId: (source, importer) =>
    source === "../wording/index.js" && importer?.endsWith("/lib/library/error.js") ? standIn : null,
  load: (id) => (id === standIn ? "export const describeRefusal = ({ code }) => code;" : null),
  transform: { filter: { id: /\/lib\/wording\// }, handler: () => ({ moduleSideEffects: false }) },
});
