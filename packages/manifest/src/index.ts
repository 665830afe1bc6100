export * from "./core.js";
export { type CompileOptions, compileSchema, type Validate } from "./tool-schemas/compile.js";
export { schemaProblems, toolSchemaFindings } from "./tool-schemas/problems.js";
