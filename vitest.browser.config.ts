import { defineConfig } from "vitest/config";
import unit from "./vitest.config.js";

/** The tests that need Chromium. They drive the built CLI and the page that ships in it. */
export default defineConfig({
  ...unit,
  test: { ...unit.test, include: ["**/*.browser.test.ts"], exclude: ["**/node_modules/**"], maxWorkers: 2 },
});
