export {
  type Capabilities,
  capabilities,
  checkManifest,
  checkManifestFull,
  SCHEMA,
  toolEntries,
  type Widening,
  widened,
} from "@vyre/manifest/core";
