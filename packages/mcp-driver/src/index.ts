export { type Connection, createConnection } from "./connection/connection.js";
export type { CommandVendor, ConnectionOptions, HttpVendor } from "./connection/options.js";
export type { Offer } from "./forward.js";
export { localDriver } from "./local/driver.js";
export { tryServer } from "./local/trial.js";
export { type Grants, manifestOf, recordsOf, type Server } from "./server.js";
