export type { CardLine, InstallCard } from "./card/card-type.js";
export { createInstaller } from "./installer.js";
export type * from "./installer-type.js";
export { packModule } from "./pack.js";
