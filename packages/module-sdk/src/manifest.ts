export { capabilities, checkManifest, checkManifestFull, SCHEMA, toolEntries, widened } from "@vyre/manifest/core";
