import { defineConfig } from "vite";
import { deferWording } from "./engine/vite-plugin.ts";
import { licenses } from "./licenses/vite-plugin.ts";
import { trimBabylon } from "./preview/vite-plugin.ts";
import { installable } from "./pwa/vite-plugin.ts";
import { detectorFiles } from "./video/vite-plugin.ts";

const notices = licenses(["@mediapipe/pose", "workbox-core"]);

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
    rolldownOptions: { checks: { pluginTimings: false } },
    modulePreload: { polyfill: false },
  },
  worker: { format: "es", plugins: () => [deferWording(), notices.note()] },
  plugins: [notices.note(), notices.write, trimBabylon(), detectorFiles(), installable()],
});
