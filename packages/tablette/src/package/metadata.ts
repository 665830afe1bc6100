import { isModuleId, isRecord } from "../schema.js";
import { type PackageFinding, problemAt } from "./finding.js";
import type { PackageJson } from "./package-json.js";

export const SDK = "@tablette/module-sdk";
export const PACKAGE_PREFIX = "@tablette/module-";

/** The `studioModule` key of a package.json. */
export interface Metadata {
  id: string;
  entry: string;
  export: string;
}

const isIdentifier = (value: unknown) =>
  typeof value === "string" && /^[$_\p{ID_Start}][$\p{ID_Continue}]*$/u.test(value);
const isPath = (value: unknown) => typeof value === "string" && value !== "";

const FIELDS = [
  ["id", isModuleId, "the module's id"],
  ["entry", isPath, "the path of the built file, such as ./dist/index.js"],
  ["export", isIdentifier, "the name under which that file exports the descriptor"],
] as const;

/** The metadata, or everything that is wrong with it. */
export function readMetadata({ value, placeOf }: PackageJson): Metadata | PackageFinding[] {
  const metadata = value.studioModule;
  if (!isRecord(metadata)) {
    const fix = 'Add "studioModule": { "id": ..., "entry": "./dist/index.js", "export": ... }';
    return [problemAt(placeOf("studioModule"), "no-metadata", "package.json has no studioModule object", fix)];
  }
  const findings = FIELDS.filter(([key, isValid]) => !isValid(metadata[key])).map(([key, , expected]) => {
    const message = `studioModule.${key} is ${metadata[key] === undefined ? "missing" : "not valid"}`;
    return problemAt(placeOf("studioModule", key), "bad-metadata", message, `Set it to ${expected}`);
  });
  return findings.length > 0 ? findings : (metadata as unknown as Metadata);
}

/** What a host needs from the rest of package.json: a name that its generator finds, and to supply the SDK itself. */
export function* packagingFindings({ value, placeOf }: PackageJson): Generator<PackageFinding> {
  const lists = (section: string) => isRecord(value[section]) && SDK in value[section];
  if (!lists("peerDependencies")) {
    const place = lists("dependencies") ? placeOf("dependencies", SDK) : placeOf("peerDependencies");
    yield problemAt(place, "sdk-not-peer", `${SDK} is not a peer dependency`, "List it under peerDependencies");
  } else if (lists("dependencies")) {
    const message = `${SDK} is also under dependencies, so a host may get two copies`;
    const finding = problemAt(placeOf("dependencies", SDK), "sdk-dependency", message, "Move it to devDependencies");
    yield { ...finding, severity: "warning" };
  }
  if (typeof value.name !== "string" || !value.name.startsWith(PACKAGE_PREFIX)) {
    const message = `the name does not start with ${PACKAGE_PREFIX}, so the registry generator passes it over`;
    const finding = problemAt(placeOf("name"), "package-name", message, `Name it ${PACKAGE_PREFIX}<id>`);
    yield { ...finding, severity: "warning" };
  }
}
