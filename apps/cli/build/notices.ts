import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Built files that are copied in whole. esbuild heads each part of them with the path that it came from. */
const PREBUILT = {
  "../../packages/host": ["dist/runner/runner.cjs", "dist/runner/answer.cjs"],
  "../../packages/tablette-vyre": ["bundler", "inspector", "runtime"].map((name) => `dist/tablette-${name}.js`),
};

const packageOf = (file: string) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/"))?.[0];

function prebuiltSources(): string[] {
  return Object.entries(PREBUILT).flatMap(([folder, files]) => {
    const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
    return [...text.matchAll(/^\/\/ (\.\.\/\S*node_modules\/\S+)$/gm)].map(([, path = ""]) => resolve(folder, path));
  });
}

function notice(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const bare = `The package has no licence file. Its author: ${author?.name ?? author ?? "not named"}`;
  return [`${name} ${version} (${license ?? "see below"})`, ...(texts.length > 0 ? texts : [bare])].join("\n\n");
}

/** Writes the licence of every package that has code in the bundle. */
export const notices = (file: string): Plugin => ({
  name: "notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const bundled = Object.values(metafile.outputs)
        .flatMap(({ inputs }) => Object.entries(inputs))
        .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? [resolve(path)] : []));
      const folders = new Set([...bundled, ...prebuiltSources()].flatMap((path) => packageOf(path) ?? []));
      const parts = [
        "The vyre command includes these packages. Those of the Deck are in deck/licenses.txt.",
        ...new Set([...folders].map(notice).sort()),
      ];
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${parts.join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
    });
  },
});
