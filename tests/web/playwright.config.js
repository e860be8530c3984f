import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "../../build/web-tests",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // WebGL in software takes every core there is.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, locale: "en-GB", serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } },
});
