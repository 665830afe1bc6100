export { type CheckModuleOptions, type CheckResult, checkModule } from "./check.js";
export { type Build, buildOf, ownFiles } from "./stale-build.js";
export type { UpgradeResult } from "./upgrade/run.js";
export { upgradeModule } from "./upgrade.js";
