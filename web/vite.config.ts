import { join } from "node:path";
import { defineConfig } from "vite";
import { licenses } from "./licenses/vite-plugin.ts";
import { isNeverLoaded } from "./preview/never-loaded.ts";
import { installable } from "./pwa/vite-plugin.ts";
import { detectorFiles, detectorPackages } from "./video/vite-plugin.ts";

const notices = licenses([...detectorPackages, "workbox-core"]);
const checks = { pluginTimings: false };

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The Content-Security-Policy allows no inlined scripts or styles.
    assetsInlineLimit: 0,
    // Babylon is large, and is loaded only for the preview.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: ["index.html", "guide.html"].map((page) => join(import.meta.dirname, page)),
      checks,
      output: {
        // The service worker leaves spare/ out of what it stores.
        chunkFileNames: ({ facadeModuleId }) =>
          `${isNeverLoaded(facadeModuleId ?? "") ? "spare" : "assets"}/[name]-[hash].js`,
      },
    },
    modulePreload: { polyfill: false },
  },
  worker: { format: "es", rolldownOptions: { checks }, plugins: () => [notices.note()] },
  plugins: [notices.note(), notices.write, detectorFiles(), installable()],
});
