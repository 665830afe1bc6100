export { docsUrl } from "./docs-url.js";
export { endpointHost } from "./endpoint.js";
export { TabletteError } from "./errors.js";
export { createMemoryWorkspace, type MemoryWorkspace } from "./memory-workspace.js";
export type { RegistryStorage } from "./preferences.js";
export { createRegistry, type Registry, type RegistryOptions } from "./registry.js";
export { createTestContext, type TestContext } from "./test-context.js";
export {
  type Issue,
  MODES,
  type Mode,
  type ModuleContext,
  type ModuleDataSource,
  type ModuleHost,
  type ModuleId,
  type ModuleRuntime,
  type ModuleSettingSpec,
  type ModuleSurface,
  type ModuleSurfaceProps,
  type ModuleTool,
  type ModuleTools,
  type ModuleWorkspace,
  type StudioModule,
} from "./types.js";
export { inspectModules, moduleWarnings, validateModules } from "./validate.js";
