export type { CardLine, CardSection, InstallCard, Widened } from "./card/card-type.js";
export type { Harness } from "./harness.js";
export { createInstaller } from "./installer.js";
export type * from "./installer-type.js";
export { type Packed, packModule } from "./pack.js";
