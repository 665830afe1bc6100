export { type Connection, createConnection } from "./vendor/connection.js";
export type { CommandVendor, ConnectionOptions, HttpVendor } from "./vendor/options.js";
