export { type CheckModuleOptions, type CheckResult, checkModule } from "./check.js";
export type { UpgradeResult } from "./upgrade/run.js";
export { upgradeModule } from "./upgrade.js";
