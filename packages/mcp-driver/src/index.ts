export { type Connection, createConnection } from "./connection/connection.js";
export type { CommandVendor, ConnectionOptions, HttpVendor } from "./connection/options.js";
