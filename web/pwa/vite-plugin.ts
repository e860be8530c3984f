import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The manifest, and a service worker that keeps the whole site but the video detector, which is kept on first use. */
export const installable = (): Plugin[] =>
  VitePWA({
    registerType: "prompt",
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Sugatami 姿見",
      short_name: "Sugatami",
      description:
        "Trace a dance video into an MMD motion, or mirror one. ダンス動画のトレースと、MMD モーションの左右反転。",
      background_color: "#f6f2ea",
      theme_color: "#f6f2ea",
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
      file_handlers: [{ action: "./", accept: { "application/x-vmd": [".vmd"], "application/x-vpd": [".vpd"] } }],
    },
    workbox: {
      globPatterns: ["**/*"],
      globIgnores: ["detector/**", "spare/**", "manifest.webmanifest"],
      maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
      // The tab of the first visit works offline too, without a reload.
      clientsClaim: true,
      navigateFallback: null,
      // Shared links gain tracking parameters.
      ignoreURLParametersMatching: [/./],
      runtimeCaching: [
        {
          urlPattern: /\/detector\//,
          handler: "CacheFirst",
          options: { cacheName: "detector", matchOptions: { ignoreVary: true } },
        },
      ],
    },
  });
