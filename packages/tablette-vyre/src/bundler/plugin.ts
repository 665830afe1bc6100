import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { relative, sep } from "node:path";
import type { PackageEntry } from "@vyre/tablette/node";
import type { OnResolveArgs, OnResolveResult, Plugin } from "esbuild-wasm/esm/browser.js";
import { createResolver, type OwnedFile } from "./resolve.js";
import { STAND_INS, standInFor } from "./stand-ins.js";
import { withoutSurface } from "./without-surface.js";

const SDK = "@tablette/module-sdk";

/** Gives esbuild a package's files. They are named `npm:name@version/path`, so a bundle is the same on any machine. */
export function packagePlugin(entry: PackageEntry) {
  const { ownerAt, resolveImport } = createResolver();
  const own = ownerAt(entry.root);
  const files = new Map<string, OwnedFile>();
  const effects = new Set<string>();
  /** Why an import failed. It only matters if the import is still there once the Surface has gone. */
  const unresolved = new Map<string, string>();

  const standIns: Record<string, string> = {
    ...STAND_INS,
    entry: `import * as all from "package"; export const descriptor = all.${entry.exportName};
      export { routeFetch } from "stand-in:fetch";`,
  };

  function named(file: OwnedFile, sideEffects: boolean): OnResolveResult {
    const { name, version, root } = file.owner;
    const path = `${name}@${version}/${relative(root, file.path).replaceAll(sep, "/")}`;
    files.set(`npm:${path}`, file);
    return { namespace: "npm", path, sideEffects };
  }

  function onResolve({ path, importer, namespace, kind }: OnResolveArgs): OnResolveResult {
    const standIn = standInFor(path);
    if (standIn) return { namespace: "stand-in", path: standIn, sideEffects: false };
    const from = files.get(`${namespace}:${importer}`);
    if (!from) return named({ path: entry.path, owner: own }, true);

    const isPlainUse = from.owner === own && !effects.has(path);
    try {
      const file = resolveImport(path, from, kind === "require-call");
      const isDroppable = file.owner !== own && (isPlainUse || file.owner.json.sideEffects === false);
      return named(file, !isDroppable);
    } catch (thrown) {
      if (path === SDK) return { namespace: "stand-in", path: "sdk" };
      if (!isBuiltin(path)) unresolved.set(path, `${importer} imports ${path}, which ${(thrown as Error).message}`);
      return { external: true, sideEffects: !isPlainUse };
    }
  }

  const plugin: Plugin = {
    name: "tablette-package",
    setup(build) {
      build.onResolve({ filter: /./ }, onResolve);
      build.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: standIns[path] }));
      build.onLoad({ filter: /./, namespace: "npm" }, ({ path }) => {
        const file = files.get(`npm:${path}`) as OwnedFile;
        const contents = readFileSync(file.path, "utf8");
        if (path.endsWith(".json")) return { contents, loader: "json" };
        if (file.owner !== own) return { contents };
        const stripped = withoutSurface(contents);
        for (const specifier of stripped.effects) effects.add(specifier);
        return { contents: stripped.code };
      });
    },
  };
  return { plugin, unresolved, packageOf: (path: string) => files.get(path)?.owner };
}
