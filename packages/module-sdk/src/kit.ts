export { buildIfStale } from "./kit/build.js";
export { type NewModule, type NewModuleOptions, newModule } from "./kit/new-module.js";
export { type ModuleTestOptions, type ModuleTestResult, runModuleTests } from "./kit/run-tests.js";
export { upgradeWithPlans } from "./kit/upgrade.js";
export { saves, type WatchOptions, watchModuleTests } from "./kit/watch.js";
export type { Entries } from "./shipped.js";
