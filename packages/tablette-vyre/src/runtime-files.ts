/** The files that this package reads at run time. A bundle that includes the package copies them to its own `dist`. */
type RuntimeFile = "esbuild.wasm" | "tablette-bundler.js" | "tablette-inspector.js" | "tablette-runtime.js";

export const runtimeFile = (name: RuntimeFile): URL => new URL(`../dist/${name}`, import.meta.url);
