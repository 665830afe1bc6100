// CommonJS on purpose: a plain `require` is the one import that is lazy, synchronous and visible to bundlers.
module.exports = () => require("node-sqlite3-wasm");
