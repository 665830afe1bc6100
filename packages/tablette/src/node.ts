export { checkPackage, type PackageEntry } from "./package/check.js";
export { findPackage } from "./package/find-package.js";
export type { PackageFinding } from "./package/finding.js";
export { type GeneratedRegistry, generateRegistry } from "./package/generate.js";
export type { DescriptorData } from "./package/source-findings.js";
