// Loaded on demand through this file: a bundler gives a dynamic import of CommonJS none of its named exports.
export { parse } from "graphql/language/parser.js";
