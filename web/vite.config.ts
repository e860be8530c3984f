import { defineConfig } from "vite";
import { licenses } from "./licenses/vite-plugin.ts";
import { installable } from "./pwa/vite-plugin.ts";

const notices = licenses(["@mediapipe/pose", "workbox-core"]);

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The Content-Security-Policy allows no inlined scripts or styles.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es", plugins: () => [notices.note()] },
  plugins: [notices.note(), notices.write, installable()],
});
