import {
  CONTRACT_VERSION,
  FEATURES,
  type Log,
  type Meta,
  type ModuleContext,
  type Store,
  VyreError,
} from "@vyre/contract";
import { createHttp } from "./http.js";
import type { Line } from "./line.js";
import type { Listeners } from "./listeners.js";
import { media } from "./media.js";

export type Run = (input: unknown, meta: Meta) => unknown;

interface ContextOptions {
  name: string;
  version: string;
  data: string;
  line: Line;
  log: Log;
  store: Store;
  runs: Map<string, Run>;
  events: Listeners;
  settings: Listeners;
}

/** An object of zod, valibot or the like, which as JSON checks nothing. The JSON Schema that zod makes hides the same key. */
const isValidator = (schema: unknown): boolean =>
  "~standard" in Object(schema) &&
  (Object.getPrototypeOf(schema) !== Object.prototype || Object.keys(Object(schema)).includes("~standard"));

/** The one `ctx`: a thin client over the line to the host, in the sandbox and in the harness alike. */
export function createContext(options: ContextOptions): ModuleContext {
  const { name, version, data, line, log, store, runs, events, settings } = options;
  const { ask, block } = line;
  return {
    name,
    version,
    api: { version: CONTRACT_VERSION, has: (feature) => (FEATURES as readonly string[]).includes(feature) },
    log,
    store,
    paths: { data },
    media,
    tool(tool, definition) {
      if (typeof definition?.run !== "function") {
        throw new VyreError("bad_input", `${tool} has no run function. Give ctx.tool one: run(input, meta)`);
      }
      const { description, input, output, examples } = definition;
      if (isValidator(input) || isValidator(output))
        throw new VyreError(
          "bad_input",
          `${tool} needs JSON Schemas. Convert each validator, as with z.toJSONSchema()`,
        );
      block("tool", { name: tool, keys: Object.keys(definition), description, input, output, examples });
      runs.set(tool, definition.run.bind(definition) as Run);
    },
    call: (tool, input) => ask("call", { tool, input }),
    events: {
      emit: (type, payload, scope) => block("events.emit", { ...scope, type, payload }),
      on(pattern, listener) {
        block("events.on", { pattern });
        return events.add(pattern, listener);
      },
      since: (id, filter) => block("events.since", { ...filter, id }),
      latestId: () => block("events.latestId", {}),
    },
    settings: {
      get: (key, scope) => ask("settings.get", { ...scope, key }),
      set: (key, value, scope) => ask("settings.set", { ...scope, key, value }),
      on(key, listener) {
        block("settings.on", { key });
        return settings.add(key, listener);
      },
    },
    ...createHttp(line),
    connections: { call: (provider, tool, input) => ask("connections.call", { provider, tool, input }) },
    gate: { request: (req) => ask("gate.request", { req }) },
    memory: {
      write: (input) => ask("memory.write", { input }),
      teach: (kind, fact) =>
        ask("memory.teach", { input: { ...(typeof fact === "string" ? { text: fact } : fact), kind } }),
    },
    ask: (prompt, opts) => ask("ask", { prompt, opts }),
    spend: { record: (cost) => ask("spend.record", cost), check: (purpose) => ask("spend.check", { purpose }) },
    push: { offer: (input) => ask("push.offer", { input }) },
    undo: { record: (entry) => ask("undo.record", entry) },
    modules: { status: () => block("modules.status", {}) },
  };
}
