export { compileSchema, type Validate } from "./compile.js";
export { portableSchema } from "./portable.js";
export { schemaProblems } from "./problems.js";
export { repairInput } from "./repair.js";
