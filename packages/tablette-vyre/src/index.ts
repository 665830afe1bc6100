export { type GeneratedRegistry, generateRegistry } from "@vyre/tablette/node";
export { type CheckResult, checkTablette, type LoadOptions } from "./check.js";
export type { LeftOut } from "./convert/left-out.js";
export { type ImportOptions, type ImportResult, importTablette } from "./import.js";
