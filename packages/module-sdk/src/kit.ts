export { buildIfStale } from "./kit/build.js";
export { newModule } from "./kit/new-module.js";
export { type ModuleTestOptions, type ModuleTestResult, runModuleTests } from "./kit/run-tests.js";
export { upgradeWithPlans } from "./kit/upgrade.js";
export { saves, watchModuleTests } from "./kit/watch.js";
