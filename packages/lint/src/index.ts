export { type CheckModuleOptions, type CheckResult, checkModule } from "./check.js";
export { type UpgradeResult, upgradeModule } from "./upgrade.js";
