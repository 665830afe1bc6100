import { MODES } from "@vyre/tablette";

/** The real `ai` package pulls in network built-ins. Its other names exist here, and refuse when they are called. */
const AI = `
const missing = (name) => function () {
  throw Object.assign(new Error(name + " from ai is not available under Vyre"), { code: "unsupported" });
};
const same = (value) => value;
module.exports = Object.create(new Proxy({}, {
  get: (_, name) => typeof name === "string" && name !== "__esModule" && name !== "then" ? missing(name) : undefined,
}));
exports = module.exports;
exports.tool = exports.dynamicTool = exports.zodSchema = same;
exports.jsonSchema = (jsonSchema, { validate } = {}) => ({
  jsonSchema: typeof jsonSchema === "function" ? jsonSchema() : jsonSchema,
  validate,
});`;

/** Nothing is ever drawn, so any name from React only has to be callable and extendable. */
const REACT = `
function inert() { return {}; }
module.exports = Object.create(new Proxy({}, {
  get: (_, name) => typeof name === "string" && name !== "__esModule" && name !== "then" ? inert : undefined,
}));`;

/** Takes the place of the global fetch, which the sandbox cuts off, so that such code meets the same host list. */
const FETCH = `
let route = () => Promise.reject(new Error("there is no network before the module starts"));
const routed = (input, init) => route(input, init);
export const routeFetch = (to) => { route = to; };
export { routed as fetch, routed as "globalThis.fetch", routed as "window.fetch", routed as "self.fetch" };`;

/** The source of each stand-in. */
export const STAND_INS: Record<string, string> = {
  ai: AI,
  react: REACT,
  fetch: FETCH,
  sdk: `export const MODES = ${JSON.stringify(MODES)};`,
  asset: 'export default "";',
};

/** The stand-in that replaces an import, if one does. */
export function standInFor(specifier: string): string | undefined {
  if (specifier.startsWith("stand-in:")) return specifier.slice("stand-in:".length);
  if (specifier === "ai" || specifier === "@ai-sdk/provider-utils") return "ai";
  if (/^react(-dom)?(\/|$)/.test(specifier)) return "react";
  if (/\.(css|scss|less|svg|png|jpe?g|gif|webp|woff2?|ttf)$/.test(specifier)) return "asset";
  return undefined;
}
