import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { findPackage } from "@vyre/tablette/node";
import { exports, imports, legacy, type Package } from "resolve.exports";

/** An installed package. */
export interface Owner {
  root: string;
  name: string;
  version: string;
  license: string;
  json: Package;
}

/** A file, and the package that it belongs to. */
export interface OwnedFile {
  path: string;
  owner: Owner;
}

const BARE = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/;
const SUFFIXES = ["", ".js", ".mjs", ".cjs", ".json", "/index.js"];

/** A package's import can only name its own files, or a hostile one could have any JSON on the disk bundled into it. */
function fileIn(owner: Owner, base: string): OwnedFile {
  const found = SUFFIXES.map((suffix) => base + suffix).find((path) => existsSync(path) && statSync(path).isFile());
  if (!found) throw new Error(`is not a file of ${owner.name}`);
  const path = realpathSync(found);
  const way = relative(owner.root, path);
  if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new Error(`is outside the folder of ${owner.name}`);
  return { path, owner };
}

/** Resolves imports as a browser bundler does, since Tablette modules are written for one. */
export function createResolver() {
  const owners = new Map<string, Owner>();

  function ownerAt(root: string): Owner {
    const known = owners.get(root);
    if (known) return known;
    const json: Package = JSON.parse(new TextDecoder().decode(readFileSync(join(root, "package.json"))));
    const text = (key: string, absent: string): string => (typeof json[key] === "string" ? json[key] : absent);
    const [name, version, license] = [text("name", "package"), text("version", "0"), text("license", "none stated")];
    const owner = { root, name, version, license, json };
    owners.set(root, owner);
    return owner;
  }

  /** @throws An error whose message follows the specifier in a sentence. */
  function resolveImport(specifier: string, from: OwnedFile, isRequire: boolean): OwnedFile {
    const conditions = { browser: true, require: isRequire };
    if (specifier.startsWith("#")) {
      const [target] = imports(from.owner.json, specifier, conditions) ?? [];
      if (!target || target.startsWith("#")) throw new Error(`is not under imports in ${from.owner.name}`);
      return resolveImport(target, { ...from, path: join(from.owner.root, "package.json") }, isRequire);
    }
    const [, name, subpath = ""] = BARE.exec(specifier) ?? [];
    if (!name) return fileIn(from.owner, resolve(dirname(from.path), specifier));

    const root = name === from.owner.name ? from.owner.root : findPackage(name, dirname(from.path));
    if (!root) throw new Error("is not installed");
    const owner = ownerAt(root);
    const main = legacy(owner.json, { fields: isRequire ? ["main"] : ["module", "main"] });
    const { browser } = owner.json;
    const fallback = subpath || (typeof browser === "string" ? browser : typeof main === "string" ? main : "index.js");
    return fileIn(owner, join(root, exports(owner.json, `.${subpath}`, conditions)?.[0] ?? fallback));
  }

  return { ownerAt, resolveImport };
}
