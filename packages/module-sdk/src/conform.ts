export { type Conformance, type ConformOptions, conform, conformModule } from "@vyre/testing";
