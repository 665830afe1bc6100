import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { TabletteError } from "../errors.js";
import { isRecord } from "../schema.js";
import { findPackage } from "./find-package.js";
import type { PackageFinding } from "./finding.js";
import { type Metadata, PACKAGE_PREFIX, readMetadata, SDK } from "./metadata.js";
import { readPackageJson } from "./package-json.js";

const FILE = "src/modules/registry.generated.ts";

/** The outcome of {@link generateRegistry}. */
export interface GeneratedRegistry {
  /** False only when `check` found the file missing or out of date. */
  ok: boolean;
  status: "written" | "current" | "stale";
  /** The absolute path of the generated file. */
  file: string;
  modules: { package: string; id: string }[];
}

type Listed = Metadata & { package: string };

const sentence = ({ message, fix }: PackageFinding): string => `${message}. ${fix}`;

function listModules(dir: string): Listed[] {
  const host = readPackageJson(dir);
  if ("code" in host) throw new TabletteError("bad_package", sentence(host));
  const names = Object.keys(isRecord(host.value.dependencies) ? host.value.dependencies : {});
  const modules: Listed[] = [];
  const faults: string[] = [];

  for (const name of names.filter((name) => name.startsWith(PACKAGE_PREFIX) && name !== SDK).sort()) {
    const folder = /^[\w.-]+$/.test(name.slice(PACKAGE_PREFIX.length)) ? findPackage(name, dir) : undefined;
    if (!folder) {
      faults.push(`${name} is not installed. Run npm install, or remove it from dependencies`);
      continue;
    }
    const json = readPackageJson(folder);
    const metadata = "code" in json ? [json] : readMetadata(json);
    if (Array.isArray(metadata)) {
      faults.push(...metadata.map((finding) => `${name}: ${sentence(finding)}`));
      continue;
    }
    const twin = modules.find(({ id }) => id === metadata.id);
    if (twin) faults.push(`${name} and ${twin.package} both have the id "${twin.id}". Remove one`);
    modules.push({ ...metadata, package: name });
  }
  if (faults.length > 0) throw new TabletteError("bad_package", faults.join("; "));
  return modules;
}

function render(modules: Listed[]): string {
  // Two packages may use one export name. Ids are unique, and `$` cannot occur in one, so these aliases are too.
  const alias = ({ id }: Listed) => `module_${id.replaceAll("-", "$")}`;
  return [
    `// Generated from the ${PACKAGE_PREFIX}* dependencies in package.json. Do not edit: generate it again.`,
    `import type { StudioModule } from "${SDK}";`,
    ...modules.map((module) => `import { ${module.export} as ${alias(module)} } from "${module.package}";`),
    "",
    "export const GENERATED_MODULES: StudioModule[] = [",
    ...modules.map((module) => `  ${alias(module)},`),
    "];",
    "",
  ].join("\n");
}

/**
 * Writes a host's `src/modules/registry.generated.ts` from its dependencies, running none of their code.
 * With `check`, it writes nothing and says whether the file is current.
 *
 * @throws `bad_package`, naming every missing package, missing `studioModule` and repeated id.
 */
export function generateRegistry(dir = ".", { check = false }: { check?: boolean } = {}): GeneratedRegistry {
  const listed = listModules(dir);
  const text = render(listed);
  const file = resolve(dir, FILE);
  const modules = listed.map((module) => ({ package: module.package, id: module.id }));
  // Git may check the file out with Windows line endings.
  if (existsSync(file) && readFileSync(file, "utf8").replaceAll("\r\n", "\n") === text) {
    return { ok: true, status: "current", file, modules };
  }
  if (check) return { ok: false, status: "stale", file, modules };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, text);
  renameSync(`${file}.tmp`, file);
  return { ok: true, status: "written", file, modules };
}
