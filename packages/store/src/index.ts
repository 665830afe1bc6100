export type { Changes, Database, Row, SqlInput, SqlParameters, SqlValue, Statement } from "@vyre/contract";
export { copyDatabase } from "./copy.js";
export { syncPath } from "./file.js";
export type { FunctionOptions } from "./functions.js";
export { type MigrateOptions, migrate } from "./migrate.js";
export { type OpenOptions, openDatabase, type StoreDatabase } from "./open.js";
export { steadyRows } from "./rows.js";
export type { StoreStatement } from "./statement.js";
export { transaction } from "./transaction.js";
