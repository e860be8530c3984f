import type { Plugin } from "vite";

/**
 * Lets the library's wording, in three languages, stay out of the first load. Only the English `message` of an error
 * holds it there, and the page never shows that, so in this build the message is the error's code.
 */
export const wordingOnDemand = (): Plugin => ({
  name: "wording-on-demand",
  enforce: "pre",
  resolveId: (source, importer) =>
    source === "../wording/index.js" && importer?.endsWith("/library/error.js") ? "\0code-only" : null,
  load: (id) => (id === "\0code-only" ? "export const describeRefusal = ({ code }) => code;" : null),
  transform: { filter: { id: /\/lib\/wording\// }, handler: () => ({ moduleSideEffects: false }) },
});
