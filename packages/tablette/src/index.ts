export { docsUrl } from "./docs-url.js";
export { endpointHost } from "./endpoint.js";
export { TabletteError } from "./errors.js";
export { createMemoryWorkspace } from "./memory-workspace.js";
export { createRegistry, type Registry } from "./registry.js";
export { createTestContext } from "./test-context.js";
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
