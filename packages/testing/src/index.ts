export type { Conformance, ConformOptions } from "./conformance/conform.js";
export { conform, conformModule } from "./conformance/conform.js";
export type { Harness, TestModuleOptions } from "./harness/handle.js";
export { createTestContext } from "./harness/test-context.js";
export { testModule } from "./harness/test-module.js";
export { startOnce } from "./start-once.js";
