export { type Conformance, type ConformOptions, conform, conformModule } from "./conformance/conform.js";
export type { FakeResponse, FakeResult, Fakes, FakeTool } from "./fakes/fakes.js";
export type { CallOptions, Harness, TestContextOptions, TestModuleOptions } from "./harness/handle.js";
export type { CallRecord, HoldRecord, LogRecord, MemoryRecord } from "./harness/rows.js";
export { createTestContext } from "./harness/test-context.js";
export { testModule } from "./harness/test-module.js";
export { type StartOnceOptions, startOnce } from "./start-once.js";
