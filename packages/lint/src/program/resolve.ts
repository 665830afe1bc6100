import { readFileSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { exports as exported, imports as imported, type Package } from "resolve.exports";
import { inside } from "./folder.js";

/** `import` takes a file's exact name. `require` also tries endings and folders. */
export type Loader = "import" | "require";

/** Where a specifier leads. */
export type Target =
  | { kind: "file"; path: string }
  | { kind: "builtin"; name: string }
  | { kind: "missing"; path?: string }
  | { kind: "outside" | "unshipped" };

/** Finds what a specifier means in the file `from`. */
export type Resolve = (specifier: string, from: string, loader: Loader) => Target;

const ENDINGS = ["", ".js", ".json", ".node"];
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+/;

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function* ancestors(file: string): Generator<string> {
  for (let dir = file; dir !== "."; ) {
    dir = posix.dirname(dir);
    yield dir;
  }
}

/** Node's resolution, kept inside one folder: a package installed above it will not be there once it is added. */
export function createResolver(root: string): Resolve {
  const stat = (path: string) => attempt(() => statSync(join(root, path), { throwIfNoEntry: false }));
  const packages = new Map<string, Package | undefined>();

  function packageIn(dir: string): Package | undefined {
    const file = posix.join(dir, "package.json");
    if (!packages.has(dir)) {
      const read = () => Object(JSON.parse(readFileSync(join(root, file), "utf8").trimStart()));
      packages.set(dir, exactly(file).kind === "file" ? attempt(read) : undefined);
    }
    return packages.get(dir);
  }

  function exactly(path: string): Target {
    if (path === ".." || path.startsWith("../")) return { kind: "outside" };
    if (!stat(path)?.isFile()) return { kind: "missing", path };
    const real = inside(root, realpathSync.native(join(root, path)));
    if (real === undefined) return { kind: "outside" };
    // This disk ignores case, and the person's may not.
    const isMiscased = real !== path && real.toLowerCase() === path.toLowerCase();
    return isMiscased ? { kind: "missing", path } : { kind: "file", path: real };
  }

  function firstOf(paths: string[]): Target | undefined {
    for (const path of paths) {
      const target = exactly(path);
      if (target.kind !== "missing") return target;
    }
    return undefined;
  }

  const spellings = (path: string) =>
    [path, posix.join(path, "index")].flatMap((stem) => ENDINGS.map((end) => stem + end));

  function mainOf(dir: string): Target {
    const main = packageIn(dir)?.main;
    const named = typeof main === "string" ? spellings(posix.join(dir, main)) : [];
    return firstOf([...named, ...spellings(posix.join(dir, "index"))]) ?? { kind: "missing", path: dir };
  }

  const fileAt = (path: string, loader: Loader): Target =>
    loader === "import" ? exactly(path) : (firstOf(ENDINGS.map((ending) => path + ending)) ?? mainOf(path));

  function inPackage(dir: string, subpath: string, loader: Loader): Target {
    const pkg = packageIn(dir);
    if (!pkg?.exports) return subpath ? fileAt(posix.join(dir, subpath), loader) : mainOf(dir);
    const [path] = attempt(() => exported(pkg, `.${subpath}`, { require: loader === "require" })) || [];
    return typeof path === "string" ? exactly(posix.join(dir, path)) : { kind: "missing" };
  }

  function bare(specifier: string, from: string, loader: Loader): Target {
    const name = PACKAGE_NAME.exec(specifier)?.[0] ?? "";
    const subpath = specifier.slice(name.length);
    for (const dir of ancestors(from)) {
      const own = packageIn(dir);
      if (own?.name === name && own.exports) return inPackage(dir, subpath, loader);
      const shipped = posix.join(dir, "node_modules", name);
      if (name && stat(shipped)?.isDirectory()) return inPackage(shipped, subpath, loader);
    }
    return { kind: "unshipped" };
  }

  function alias(specifier: string, from: string, loader: Loader): Target {
    const dir = [...ancestors(from)].find(packageIn) ?? ".";
    const [mapped] = attempt(() => imported(packageIn(dir), specifier, { require: loader === "require" })) || [];
    if (typeof mapped !== "string" || mapped.startsWith("#")) return { kind: "missing" };
    return resolve(mapped, posix.join(dir, "package.json"), loader);
  }

  const resolve: Resolve = (specifier, from, loader) => {
    if (specifier.startsWith("node:") || isBuiltin(specifier))
      return { kind: "builtin", name: specifier.replace(/^node:/, "") };
    if (/^([/\\]|[a-z][a-z0-9+.-]*:)/i.test(specifier)) return { kind: "outside" };
    if (specifier.startsWith("#")) return alias(specifier, from, loader);
    const slashed = specifier.replaceAll("\\", "/");
    if (!/^\.\.?(\/|$)/.test(slashed)) return bare(slashed, from, loader);
    const path = loader === "import" ? attempt(() => decodeURIComponent(slashed.split(/[?#]/, 1)[0] ?? "")) : slashed;
    return path === undefined ? { kind: "missing" } : fileAt(posix.join(posix.dirname(from), path), loader);
  };

  const resolved = new Map<string, Target>();
  return (specifier, from, loader) => {
    const key = `${loader}\0${posix.dirname(from)}\0${specifier}`;
    const target = resolved.get(key) ?? resolve(specifier, from, loader);
    resolved.set(key, target);
    return target;
  };
}
