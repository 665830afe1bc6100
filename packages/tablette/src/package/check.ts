import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../errors.js";
import { isRecord, shapeIssues } from "../schema.js";
import type { Issue } from "../types.js";
import { inspectModules } from "../validate.js";
import { type PackageFinding, problemAt, topOf } from "./finding.js";
import { type Metadata, packagingFindings, readMetadata } from "./metadata.js";
import { type PackageJson, readPackageJson } from "./package-json.js";
import { type DescriptorData, hostImports, undeclaredUrls } from "./source-findings.js";
import { builtSources, isOwnFile, relativeFile, writtenSources } from "./sources.js";

/** Where a package's descriptor is. Both paths are real and absolute. */
export interface PackageEntry {
  root: string;
  path: string;
  exportName: string;
}

/** What loading an entry showed. It may be plain JSON, so that the loading can happen in another process. */
export interface Inspection {
  /** The export, or its data. Absent when the entry has no such export. */
  descriptor?: unknown;
  /** What `inspectModules` said of it. */
  issues: Issue[];
}

/** The options of {@link checkPackage}. */
export interface PackageCheckOptions {
  /** Loads the entry. The default imports it into this process, so use it only on code that you trust. */
  inspect?(entry: PackageEntry): Promise<Inspection>;
}

/** The outcome of {@link checkPackage}. */
export interface PackageCheck {
  /** True when no finding is a problem. */
  ok: boolean;
  findings: PackageFinding[];
  /** Present when it has the shape of one. */
  descriptor?: DescriptorData;
}

async function importHere({ path, exportName }: PackageEntry): Promise<Inspection> {
  const descriptor: unknown = (await import(pathToFileURL(path).href))[exportName];
  return { descriptor, issues: inspectModules([descriptor]) };
}

function isDescriptorData(value: unknown): value is DescriptorData {
  return isRecord(value) && shapeIssues({ ...value, createTools() {} }, "").next().done === true;
}

function* mismatches(descriptor: unknown, metadata: Metadata, json: PackageJson): Generator<PackageFinding> {
  if (!isRecord(descriptor)) return;
  const pairs = [
    ["id", metadata.id, ["studioModule", "id"]],
    ["version", json.value.version, ["version"]],
  ] as const;
  for (const [key, declared, keys] of pairs) {
    if (typeof descriptor[key] !== "string" || descriptor[key] === declared) continue;
    const written = JSON.stringify(declared) ?? "missing";
    const message = `the descriptor's ${key} is "${descriptor[key]}", but ${keys.join(".")} is ${written}`;
    yield problemAt(json.placeOf(...keys), `${key}-mismatch`, message, "Make them equal, then build again");
  }
}

/** Checks a built package: its package.json, its descriptor, and its code. A fault is a finding, never a rejection. */
export async function checkPackage(dir: string, options: PackageCheckOptions = {}): Promise<PackageCheck> {
  const json = readPackageJson(dir);
  if ("code" in json) return { ok: false, findings: [json] };
  const findings = [...packagingFindings(json)];
  const stop = (...last: PackageFinding[]): PackageCheck => ({ ok: false, findings: [...findings, ...last] });

  const metadata = readMetadata(json);
  if (Array.isArray(metadata)) return stop(...metadata);
  const root = realpathSync(dir);
  const written = writtenSources(root);
  if (!isOwnFile(root, resolve(root, metadata.entry))) {
    const message = `the entry ${metadata.entry} is not a file inside the package`;
    const fix = "Build the package, or correct studioModule.entry";
    return stop(
      problemAt(json.placeOf("studioModule", "entry"), "no-entry", message, fix),
      ...hostImports(root, written),
    );
  }
  const path = realpathSync(resolve(root, metadata.entry));
  const top = topOf(relativeFile(root, path));
  const built = builtSources(root, path);
  findings.push(...hostImports(root, [...new Map([...written, ...built].map((s) => [s.path, s])).values()]));

  let inspection: Inspection;
  try {
    inspection = await (options.inspect ?? importHere)({ root, path, exportName: metadata.export });
  } catch (thrown) {
    const fix = "Install the package's dependencies, and use nothing of the browser at import";
    return stop(problemAt(top, "load-failed", `the entry does not load: ${messageOf(thrown)}`, fix));
  }
  const { descriptor, issues } = inspection;
  if (descriptor === undefined) {
    const message = `${top.file} does not export ${metadata.export}`;
    const fix = "Export the descriptor under that name, or correct studioModule.export";
    return stop(problemAt(json.placeOf("studioModule", "export"), "no-export", message, fix));
  }

  for (const { code, severity, path, message, fix } of issues) {
    findings.push({ code, severity, message: `${path} ${message}`, fix, ...top });
  }
  findings.push(...mismatches(descriptor, metadata, json));
  const ok = findings.every(({ severity }) => severity === "warning");
  if (isDescriptorData(descriptor)) {
    return { ok, findings: [...findings, ...undeclaredUrls(built, descriptor)], descriptor };
  }
  if (!ok) return stop();
  return stop(problemAt(top, "wrong-type", "the descriptor's fields are not plain data", "Export a plain object"));
}
