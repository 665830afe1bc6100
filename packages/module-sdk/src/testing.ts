export { createTestContext, type Harness, type TestModuleOptions, testModule } from "@vyre/testing";
