export { generateRegistry } from "@vyre/tablette/node";
export { checkTablette } from "./check.js";
export { importTablette } from "./import.js";
