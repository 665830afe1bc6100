export { checkModule } from "./check.js";
export { buildOf, ownFiles } from "./stale-build.js";
export type { UpgradeResult } from "./upgrade/run.js";
export { upgradeModule } from "./upgrade.js";
