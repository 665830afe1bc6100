import { compileSchema } from "@vyre/schema";
import type { Services, UndoEntry } from "@vyre/services";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { FLAG, LIMIT, NAME, shape, TEXT, WHOLE } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { operation, reading } from "./operation.js";

const PAGE = { module: NAME, before: WHOLE, limit: LIMIT };
const AUDIT = { action: NAME, caller: NAME, tool: NAME, outcome: NAME, code: NAME, hold: NAME };
const MEMORY = { module: NAME, kind: NAME, project: NAME, limit: LIMIT };
export const EVENTS = { after: WHOLE, type: NAME, project: NAME, limit: LIMIT };
export const LOGS = { after: WHOLE, level: Type.Enum(["debug", "info", "warn", "error"]), limit: LIMIT };

/** The log reads forwards only, so this looks ever further back until it has the newest that fit. */
export function newestEvents({ events }: Services, { limit = 50, ...filter }: { type?: string; limit?: number }) {
  const found: ReturnType<typeof events.since> = [];
  for (let end = events.latestId(), span = limit; end > 0 && found.length < limit; end -= span, span *= 2) {
    let run: typeof found = [];
    for (let after = Math.max(end - span, 0); after < end; ) {
      const page = events.since(after, { ...filter, limit: Math.min(span, 1000) });
      run = [...run, ...page.filter(({ id }) => id <= end)].slice(-limit);
      after = page.at(-1)?.id ?? end;
    }
    found.unshift(...run);
  }
  return found.slice(-limit);
}

function whyBlocked(host: Core["host"], { state, module, inverse }: UndoEntry): string | undefined {
  if (state !== "ready") return undefined;
  const isRunning = host.modules().some((each) => each.name === module && each.state === "running");
  if (!isRunning) return `${module} is not running`;
  const tool = host.tool(inverse.tool);
  if (!tool || tool.reach === "hook" || tool.reach === "modules") return `${module} no longer offers ${inverse.tool}`;
  if (tool.outward) return `${tool.name} now acts outside, so it cannot undo anything`;
  const [problem] = compileSchema(tool.input)(inverse.input ?? {});
  return problem && `${tool.name} no longer takes what was recorded: ${problem}`;
}

/** What has happened: events, logs, the audit log, spend, notices, memory and undo. */
export const activityOperations = ({ services, modules, host }: Pick<Core, "services" | "modules" | "host">) => ({
  /** Oldest first: the newest ones, or those that follow `after`. */
  events: reading(shape({}, EVENTS), ({ after, ...filter }) => ({
    events: after === undefined ? newestEvents(services, filter) : services.events.since(after, filter),
  })),
  logs: reading(shape({ module: NAME }, LOGS), ({ module, ...filter }) => {
    const lines = services.logs.read(module, filter);
    // A module that was removed, or failed to install, may still have a log.
    if (lines.length === 0) manifestOf(modules, module);
    return { lines };
  }),
  audit: reading(shape({}, { ...PAGE, ...AUDIT, decisions: FLAG, since: WHOLE, until: WHOLE }), (filter) => ({
    entries: services.audit.list(filter),
  })),
  /** `today` has each module that may spend, against its cap. `days` is the history, oldest first. */
  spend: reading(shape({}, { module: NAME, days: LIMIT }), (filter) => ({
    today: modules.all().flatMap(({ manifest: { name, needs } }) => {
      if (!needs?.spend || (filter.module && filter.module !== name)) return [];
      return { module: name, ...services.spend.check(name, needs.spend.dailyUsd) };
    }),
    days: services.spend.history(filter),
  })),
  notices: reading(shape({}, PAGE), (filter) => ({ notices: services.push.list(filter) })),
  "memory.list": reading(shape({}, { ...MEMORY, before: WHOLE }), (filter) => ({ rows: services.memory.list(filter) })),
  "memory.search": reading(shape({ words: TEXT }, MEMORY), ({ words, ...filter }) => ({
    rows: services.memory.search(words, filter),
  })),
  /** Forgets the row of that number, or every row of the module of that name. */
  "memory.forget": operation({
    input: shape({ id: Type.Union([WHOLE, NAME]) }),
    run({ id }) {
      if (typeof id === "string") services.memory.removeModule(manifestOf(modules, id).name);
      else if (!services.memory.forget(id)) throw notFound("memory", id);
      return { forgotten: id };
    },
  }),
  /** `blocked` says why an entry that is `ready` would be refused as things stand. */
  "undo.list": reading(shape({}, PAGE), (filter) => ({
    entries: services.undo.list(filter).map((entry) => ({ ...entry, blocked: whyBlocked(host, entry) })),
  })),
  /** Answers `{ data }` or `{ error }`, as a call does. */
  "undo.run": operation({
    input: shape({ id: WHOLE }),
    run: ({ id }, { entrance }) => host.undo(id, { by: entrance }),
  }),
});
