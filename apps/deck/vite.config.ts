import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Vite's own list covers scripts only. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/inter/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

export default defineConfig({
  plugins: [fontLicence],
  build: {
    // The content security policy admits no `data:` URL and no inline script.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licences.txt" },
  },
});
