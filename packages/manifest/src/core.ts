// Everything but the schema compiler, which a bundle would otherwise load for each `vyre module check`.

// What the checks give is findings, so what reads and prints them comes along.
export {
  CATALOGUE,
  type Finding,
  type FindingArgs,
  type FindingCode,
  finding,
  formatFrame,
  formatGithub,
  formatLine,
  isProblem,
  type Place,
} from "@vyre/findings";
export {
  type Capabilities,
  capabilities,
  type DeclaredTool,
  keyCommand,
  onlyVerifies,
  sentKeys,
  toolEntries,
} from "./capabilities.js";
export { type CheckOptions, checkManifest, checkManifestFull, manifestFindings } from "./check.js";
export type { Draft } from "./checks/rule.js";
export { wordingFindings } from "./checks/wording.js";
export { readSource } from "./files/source.js";
export {
  BUILT_IN_SERVICES,
  coversHost,
  isReservedEvent,
  MAX_WIRE_NAME,
  RESERVED_NAMES,
  wireName,
} from "./names.js";
export { type ManifestReading, readManifest } from "./read.js";
export { requirements } from "./requirements.js";
export { SCHEMA } from "./schema.js";
export { settingProblem } from "./setting-value.js";
export { type Widening, widened } from "./widened.js";
