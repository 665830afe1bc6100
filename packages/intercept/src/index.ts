export type { Handler } from "./connection.js";
export { intercept } from "./intercept.js";
