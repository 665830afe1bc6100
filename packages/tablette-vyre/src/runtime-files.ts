/** The files that this package reads at run time. A bundle that includes the package copies them to its own `dist`. */
export const RUNTIME_FILES = [
  "esbuild.wasm",
  "tablette-bundler.js",
  "tablette-inspector.js",
  "tablette-runtime.js",
] as const;

export const runtimeFile = (name: (typeof RUNTIME_FILES)[number]): URL => new URL(`../dist/${name}`, import.meta.url);
