export { compileSchema, schemaProblems, type Validate } from "@vyre/schema";
export * from "./core.js";
export { toolSchemaFindings } from "./tool-schemas.js";
