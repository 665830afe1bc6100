import { setTimeout as delay } from "node:timers/promises";
import type { Changes } from "../changes.js";
import type { Core } from "../core.js";
import { EVENTS, LOGS, newestEvents } from "./activity.js";
import { NAME, NOTHING, shape } from "./fields.js";
import { manifestOf } from "./lookup.js";
import { reading } from "./operation.js";

const POLL_MS = 100;

/** Reads on from a cursor, so a slow reader costs no memory and misses nothing that is still kept. */
async function* tail<Row extends { id: number }>(
  first: Row[],
  from: number,
  readAfter: (id: number) => Row[],
  endings: AbortSignal[],
): AsyncIterable<Row> {
  const signal = AbortSignal.any(endings);
  for (let rows = first, after = from; ; rows = readAfter(after)) {
    yield* rows;
    after = Math.max(after, rows.at(-1)?.id ?? 0);
    if (rows.length === 0) await delay(POLL_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
  }
}

/** The operations that answer with a stream. `closing` ends them all. */
export const streamOperations = (
  { services, modules }: Pick<Core, "services" | "modules">,
  changes: Changes,
  closing: AbortSignal,
) => ({
  /** Says what to read again. The first item is `ready`: nothing that happens after it is missed. */
  changes: reading(NOTHING, (_input, { signal }) => changes.follow(AbortSignal.any([signal, closing]))),
  /** The newest events, or those after `after`, and then each new one. */
  "events.follow": reading(shape({}, EVENTS), ({ after, limit, ...filter }, { signal }) => {
    const first = after === undefined ? newestEvents(services, { ...filter, limit }) : [];
    return tail(first, after ?? services.events.latestId(), (id) => services.events.since(id, filter), [
      signal,
      closing,
    ]);
  }),
  /** The newest lines, or those after `after`, and then each new one. */
  "logs.follow": reading(shape({ module: NAME }, LOGS), ({ module, ...filter }, { signal }) => {
    manifestOf(modules, module);
    const { logs } = services;
    const readAfter = (after: number) => logs.read(module, { level: filter.level, after });
    return tail(logs.read(module, filter), filter.after ?? 0, readAfter, [signal, closing]);
  }),
});
